#include "st7789_model.h"

enum {
  RESET = 0x01,
  SLEEP_IN = 0x10,
  SLEEP_OUT = 0x11,
  INVERT = 0x21,
  SHOW = 0x29,
  COLUMNS = 0x2a,
  ROWS = 0x2b,
  PIXELS = 0x2c
};
enum { ORIENTATION = 0x36, FORMAT = 0x3a, RAM_CONTROL = 0xb0 };
enum { MIRROR_ROWS = 0x80, MIRROR_COLUMNS = 0x40, EXCHANGE = 0x20, BLUE_FIRST = 0x08, LOW_BYTE_FIRST = 0x08 };
enum { MEMORY_COLUMNS = 240, MEMORY_ROWS = 320, RGB565 = 0x55 };

/** One more than the number of parameters of each command that is known. */
static const uint8_t LENGTHS[256] = {
    [RESET] = 1,       [SLEEP_IN] = 1, [SLEEP_OUT] = 1,   [INVERT] = 1, [SHOW] = 1, [COLUMNS] = 5, [ROWS] = 5,
    [ORIENTATION] = 2, [FORMAT] = 2,   [RAM_CONTROL] = 3, [0xb2] = 6,   [0xb7] = 2, [0xbb] = 2,    [0xc0] = 2,
    [0xc2] = 2,        [0xc3] = 2,     [0xc4] = 2,        [0xc6] = 2,   [0xd0] = 3, [0xe0] = 15,   [0xe1] = 15,
};

typedef struct {
  unsigned first, last;
} Range;

static struct Settings {
  bool awake, inverted, showing, low_byte_first;
  uint8_t orientation, format;
  Range columns, rows;
  uint64_t deaf_until, asleep_until;
} chip;
/** Holds the difference from the noise that it starts with. */
static uint16_t memory[MEMORY_ROWS][MEMORY_COLUMNS];

static uint16_t noise(unsigned row, unsigned column) { return (row * MEMORY_COLUMNS + column) * 2654435761u >> 16; }

static bool reject_if(bool wrong, const char *reason) {
  if (wrong) model_reject("ST7789", reason);
  return wrong;
}

static Range range_of(const uint8_t *bytes) { return (Range){bytes[0] << 8 | bytes[1], bytes[2] << 8 | bytes[3]}; }

static bool is_within(Range range, unsigned size) { return range.first <= range.last && range.last < size; }

static void take_pixels(const uint8_t *bytes, size_t length) {
  const bool exchanged = chip.orientation & EXCHANGE;
  const unsigned width = chip.columns.last - chip.columns.first + 1, height = chip.rows.last - chip.rows.first + 1;
  if (reject_if(chip.format != RGB565, "pixels before their format is RGB565") ||
      reject_if(!is_within(chip.columns, exchanged ? MEMORY_ROWS : MEMORY_COLUMNS) ||
                    !is_within(chip.rows, exchanged ? MEMORY_COLUMNS : MEMORY_ROWS),
                "a window outside the memory") ||
      reject_if(length != 2 * width * height, "pixels that do not fill their window"))
    return;
  for (unsigned y = chip.rows.first; y <= chip.rows.last; y++) {
    for (unsigned x = chip.columns.first; x <= chip.columns.last; x++, bytes += 2) {
      unsigned column = exchanged ? y : x, row = exchanged ? x : y;
      if (chip.orientation & MIRROR_COLUMNS) column = MEMORY_COLUMNS - 1 - column;
      if (chip.orientation & MIRROR_ROWS) row = MEMORY_ROWS - 1 - row;
      memory[row][column] = (bytes[chip.low_byte_first] << 8 | bytes[!chip.low_byte_first]) ^ noise(row, column);
    }
  }
}

void st7789_model_write(uint8_t command, const uint8_t *bytes, size_t length) {
  const uint64_t now = model_microseconds();
  if (reject_if(now < chip.deaf_until, "a command within 5 ms of a reset or of leaving sleep")) return;
  if (command == PIXELS) return take_pixels(bytes, length);
  if (reject_if(LENGTHS[command] != length + 1, "an unknown command, or one of the wrong length") ||
      reject_if(command == SLEEP_OUT && now < chip.asleep_until,
                "leaving sleep within 120 ms of a reset or of entering it"))
    return;
  if (command == RESET) chip = (struct Settings){.asleep_until = now + 120000};
  if (command == RESET || command == SLEEP_IN || command == SLEEP_OUT) chip.deaf_until = now + 5000;
  if (command == SLEEP_IN) chip.awake = false, chip.asleep_until = now + 120000;
  if (command == SLEEP_OUT) chip.awake = true;
  if (command == INVERT) chip.inverted = true;
  if (command == SHOW) chip.showing = true;
  if (command == COLUMNS) chip.columns = range_of(bytes);
  if (command == ROWS) chip.rows = range_of(bytes);
  if (command == ORIENTATION) chip.orientation = bytes[0];
  if (command == FORMAT) chip.format = bytes[0];
  if (command == RAM_CONTROL) chip.low_byte_first = bytes[1] & LOW_BYTE_FIRST;
}

bool st7789_model_is_awake(void) { return chip.awake; }

uint16_t st7789_model_pixel(unsigned x, unsigned y) {
  if (!chip.awake || !chip.showing) return 0;
  const unsigned row = x, column = MEMORY_COLUMNS - 1 - y;
  uint16_t colour = memory[row][column] ^ noise(row, column);
  if (chip.orientation & BLUE_FIRST) colour = colour << 11 | (colour & 0x07e0) | colour >> 11;
  return chip.inverted ? colour : ~colour;
}
