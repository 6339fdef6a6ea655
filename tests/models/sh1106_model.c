#include "sh1106_model.h"

#include <string.h>

enum { ADDRESS = 0x3d, COLUMNS = 132, PAGES = 8, MARGIN = 2, CONTINUES = 0x80, DATA = 0x40 };

static struct {
  bool on, no_pump, flip_x, flip_y, inverted, all_lit, wrong_rows;
  uint8_t page, column, start_line, offset;
  /** A command that waits for its argument. */
  uint8_t pending;
  /** Its write was cut off, so the firmware is not to blame for what it gets. */
  bool is_orphan;
  /** Holds the difference from the noise that it starts with. */
  uint8_t memory[PAGES][COLUMNS];
} chip;

static uint8_t noise(unsigned page, unsigned column) { return (page * COLUMNS + column) * 2654435761u >> 24; }

static void reject_if(bool wrong, const char *reason) {
  if (wrong) model_reject("SH1106", reason);
}

static void take_argument(uint8_t command, uint8_t value) {
  if (command == 0xd3) chip.offset = value;
  if (command == 0xad) chip.no_pump = !(value & 1);
  if (command == 0xa8) chip.wrong_rows = value != 0x3f;
  if (chip.is_orphan) return;
  reject_if(command == 0xad && (chip.on || (value & 0xfe) != 0x8a), "the charge pump is set wrongly, or while on");
  reject_if(command == 0xa8 && value != 0x3f, "the glass has 64 rows");
  reject_if(command == 0xda && value != 0x12, "the glass has alternating rows");
}

static void take_command(uint8_t byte) {
  static const uint8_t WITH_ARGUMENT[] = {0x81, 0xa8, 0xad, 0xd3, 0xd5, 0xd9, 0xda, 0xdb};
  if (chip.pending) {
    take_argument(chip.pending, byte);
    chip.pending = 0;
    chip.is_orphan = false;
  } else if (memchr(WITH_ARGUMENT, byte, sizeof WITH_ARGUMENT)) {
    chip.pending = byte;
  } else if (byte < 0x20) {
    chip.column = byte < 0x10 ? (chip.column & 0xf0) | byte : (chip.column & 0x0f) | byte << 4;
  } else if ((byte & 0xc0) == 0x40) {
    chip.start_line = byte & 0x3f;
  } else if ((byte & 0xf8) == 0xb0) {
    chip.page = byte & 7;
  } else if ((byte & 0xf0) == 0xc0) {
    chip.flip_y = byte & 8;
  } else if ((byte & 0xfe) == 0xa0) {
    chip.flip_x = byte & 1;
  } else if ((byte & 0xfe) == 0xa4) {
    chip.all_lit = byte & 1;
  } else if ((byte & 0xfe) == 0xa6) {
    chip.inverted = byte & 1;
  } else if ((byte & 0xfe) == 0xae) {
    chip.on = byte & 1;
  } else {
    // 30 to 33 set the pump's voltage, and E3 does nothing. The SSD1306's addressing modes (20 to 22) and pump (8D) do
    // not exist here.
    reject_if((byte & 0xfc) != 0x30 && byte != 0xe3, "an unknown command");
  }
}

static void take_data(uint8_t byte) {
  reject_if(chip.column >= COLUMNS, "data past the last column: writes never advance to the next page");
  if (chip.column >= COLUMNS) return;
  chip.memory[chip.page][chip.column] = byte ^ noise(chip.page, chip.column);
  chip.column++;
}

bool sh1106_model_write(uint8_t address, const uint8_t *bytes, size_t length) {
  if (address != ADDRESS) return false;
  for (size_t at = 0; at < length;) {
    const uint8_t control = bytes[at++];
    reject_if(control & ~(CONTINUES | DATA), "a write without a control byte");
    const size_t end = control & CONTINUES && at < length ? at + 1 : length;
    while (at < end) (control & DATA ? take_data : take_command)(bytes[at++]);
  }
  return true;
}

void sh1106_model_cut_off(void) { chip.is_orphan = chip.pending; }
void sh1106_model_lose_power(void) { memset(&chip, 0, sizeof chip); }

bool sh1106_model_on(void) { return chip.on && !chip.no_pump && !chip.wrong_rows; }

bool sh1106_model_lit(unsigned x, unsigned y) {
  // The glass is mounted so that both flips make it upright.
  const unsigned column = chip.flip_x ? x + MARGIN : COLUMNS - 1 - MARGIN - x;
  const unsigned row = ((chip.flip_y ? y : SH1106_HEIGHT - 1 - y) + chip.start_line + chip.offset) % SH1106_HEIGHT;
  const bool set = (chip.memory[row / 8][column] ^ noise(row / 8, column)) >> row % 8 & 1;
  return sh1106_model_on() && (chip.all_lit || set != chip.inverted);
}
