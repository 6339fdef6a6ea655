#include "panel.h"

#include <string.h>

#include "board.h"
#include "clock.h"
#include "pins.h"

enum { ADDRESS = 0x3d, WIDTH = 128, FIRST_COLUMN = 2, COMMANDS = 0x00, DATA = 0x40 };
enum { SET_LOW_COLUMN = 0x00, SET_HIGH_COLUMN = 0x10, DISPLAY_OFF = 0xae, DISPLAY_ON = 0xaf, SET_PAGE = 0xb0 };
enum { NO_OPERATION = 0xe3 };
/** Erratum 219: at 400 kHz the clock is low too briefly. This is Nordic's value for 390 kHz. */
enum { FREQUENCY = 0x06200000 };
enum { LIT_MILLISECONDS = 60000, TRANSFER_LIMIT_MILLISECONDS = 10, POWER_UP_MICROSECONDS = 100000 };
enum { REPAIR_MILLISECONDS = 1000 };

/** A redraw of this many columns is news, such as a new screen or a line of an auto-battle. A counter is less. */
enum { NEWS_COLUMNS = WIDTH / 2 };

static bool lit, is_repairing;
/** After an error nothing is known of the chip, and nothing is sent until it is set up again. */
static bool spoilt;
static uint32_t lit_since, repaired_at;
/** NULL while the screen is the host's. */
static const char *notice;
static unsigned columns_drawn;

static void send(uint8_t kind, const uint8_t *bytes, size_t length) {
  // DMA cannot read flash.
  static uint8_t transfer[1 + WIDTH];
  if (spoilt) return;
  transfer[0] = kind;
  memcpy(transfer + 1, bytes, length);
  TWIM0_TXD_PTR = (uint32_t)transfer;
  TWIM0_TXD_MAXCNT = 1 + length;
  TWIM0_EVENTS_STOPPED = 0;
  TWIM0_EVENTS_ERROR = 0;
  memory_barrier();
  TWIM0_TASKS_STARTTX = 1;
  for (const uint32_t start = board_clock(); !TWIM0_EVENTS_STOPPED;) {
    const bool late = clock_left(start, TRANSFER_LIMIT_MILLISECONDS) == 0;
    if (late || TWIM0_EVENTS_ERROR) TWIM0_TASKS_STOP = 1;
    if (late) break;
  }
  // Noise that looks like a stop ends a transfer early, and raises no error.
  spoilt = !TWIM0_EVENTS_STOPPED || TWIM0_EVENTS_ERROR || TWIM0_TXD_AMOUNT != 1 + length;
}

static void draw(unsigned x, unsigned page, unsigned width, const uint8_t *columns) {
  const unsigned column = FIRST_COLUMN + x;
  const uint8_t place[] = {SET_PAGE | page, SET_HIGH_COLUMN | column >> 4, SET_LOW_COLUMN | (column & 15)};
  send(COMMANDS, place, sizeof place);
  send(DATA, columns, width);
  columns_drawn += width;
}

/** A reset of ours may have caught the panel holding the data line low. Clock pulses make it let go. */
static void free_bus(void) {
  enum { OPEN_DRAIN = P0_PIN_CNF_DRIVE_S0D1 | P0_PIN_CNF_PULL_Pullup, PULSES = 9 };
  pin_configure(PIN_PANEL_SDA, OPEN_DRAIN);
  pin_configure(PIN_PANEL_SCL, OPEN_DRAIN | P0_PIN_CNF_DIR_Output);
  for (unsigned edge = 0; edge < 2 * PULSES; edge++) {
    pin_write(PIN_PANEL_SCL, edge % 2);
    clock_pause(5);
  }
  pin_configure(PIN_PANEL_SCL, OPEN_DRAIN);
}

void panel_start(void) {
  static const uint8_t SET_UP[] = {
      NO_OPERATION,       // for a command that was cut off before its argument
      DISPLAY_OFF,        //
      0xd5,         0x80, // clock
      0xa8,         0x3f, // 64 rows
      0xd3,         0x00, // no offset
      0x40,               // first row
      0xad,         0x8b, // charge pump on
      0xa1,         0xc8, // upright
      0xda,         0x12, // alternating rows
      0x81,         0xff, // contrast
      0xd9,         0x1f, // precharge
      0xdb,         0x40, // deselect level
      0x33,               // 9 V
      0xa6,         0xa4, // not inverted, not all lit
  };
  spoilt = false;
  TWIM0_ENABLE = 0;
  free_bus();
  TWIM0_PSEL_SCL = PIN_PANEL_SCL;
  TWIM0_PSEL_SDA = PIN_PANEL_SDA;
  TWIM0_FREQUENCY = FREQUENCY;
  TWIM0_ADDRESS = ADDRESS;
  TWIM0_SHORTS = TWIM0_SHORTS_LASTTX_STOP_Enabled;
  TWIM0_ENABLE = TWIM0_ENABLE_ENABLE_Enabled;
  send(COMMANDS, SET_UP, sizeof SET_UP);
  if (!spoilt) clock_pause(POWER_UP_MICROSECONDS);
}

static void light(bool on) {
  if (lit != on) send(COMMANDS, (const uint8_t[]){on ? DISPLAY_ON : DISPLAY_OFF}, 1);
  lit = on;
}

bool panel_wake(void) {
  const bool was_lit = lit;
  light(true);
  lit_since = board_clock();
  return was_lit;
}

bool panel_is_lit(void) { return lit; }

static void repair(void) {
  panel_start();
  render_forget();
  is_repairing = true;
  if (notice)
    panel_notice(notice);
  else
    host_show_again();
  is_repairing = false;
  if (lit) send(COMMANDS, (const uint8_t[]){DISPLAY_ON}, 1);
  repaired_at = board_clock();
}

static uint32_t dark_due(void) { return clock_left(lit_since, lit ? LIT_MILLISECONDS : NEVER); }
static uint32_t repair_due(void) { return clock_left(repaired_at, spoilt ? REPAIR_MILLISECONDS : NEVER); }

uint32_t panel_attend(void) {
  if (dark_due() == 0) light(false);
  if (repair_due() == 0) repair();
  return sooner(dark_due(), repair_due());
}

void board_show(const Screen *screen) {
  notice = NULL;
  columns_drawn = 0;
  render_monochrome(screen, draw);
  if (screen->calls_player || (columns_drawn >= NEWS_COLUMNS && !is_repairing)) panel_wake();
}

void panel_notice(const char *lines) {
  enum { LIGHT_ON_DARK = 0x01 };
  const char *next = lines;
  Cell cells[MONOCHROME_ROWS * MONOCHROME_COLUMNS];
  for (unsigned at = 0; at < MONOCHROME_ROWS * MONOCHROME_COLUMNS; at++) {
    if (at % MONOCHROME_COLUMNS == 0 && *next == '\n') next++;
    cells[at] = (Cell){*next >= ' ' ? *next++ : ' ', LIGHT_ON_DARK};
  }
  board_show(&(Screen){.columns = MONOCHROME_COLUMNS, .rows = MONOCHROME_ROWS, .cells = cells});
  notice = lines;
}
