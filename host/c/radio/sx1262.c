#include "sx1262.h"

#include <string.h>

#include "../spans.h"
#include "commands.h"

enum {
  PREAMBLE_SYMBOLS = 16,
  CAD_SYMBOLS = 4,
  TICKS_PER_MILLISECOND = 64,
  TCXO_MILLISECONDS = 5,
  /** Covers the oscillator's start and the amplifier's ramp many times over. */
  SLACK_MILLISECONDS = 50,
  /** An SX1262 can go deaf without a sign. Like Meshtastic, we recalibrate it every minute. */
  REFRESH_MILLISECONDS = 60000,
  RETRY_MILLISECONDS = 5000,
  IRQ_ARRIVAL = IRQ_PREAMBLE | IRQ_HEADER,
};

static struct {
  enum { OFF, LISTENING, SENDING, BROKEN } state;
  Tuning tuning;
  uint32_t lowest_hertz, highest_hertz;
  /** When the chip is set up afresh, unless it has moved on by then. */
  uint32_t deadline;
  /** The last sign of a frame, and how long it is believed. */
  uint32_t sign_at, patience;
} radio;

static uint32_t symbol_microseconds(void) { return (1000u << radio.tuning.spreading) / radio.tuning.kilohertz_wide; }

static bool low_data_rate(void) { return symbol_microseconds() >= 16000; }

static uint32_t symbols_milliseconds(uint32_t symbols) { return symbols * symbol_microseconds() / 1000 + 1; }

/** A little more than a frame's time on the air. */
static uint32_t frame_milliseconds(size_t length) {
  const uint32_t blocks = (8 * length + 44) / (4 * (radio.tuning.spreading - 2 * low_data_rate()));
  return symbols_milliseconds(PREAMBLE_SYMBOLS + 13 + blocks * radio.tuning.coding_rate);
}

static void enter(int state, uint32_t milliseconds) {
  radio.state = state;
  radio.deadline = board_clock() + milliseconds;
}

static void set_clock(void) {
  enum { VOLTS_1_8 = 2, ALL_BLOCKS = 0x7f };
  sx1262_command(BYTES(SET_DIO3_AS_TCXO, VOLTS_1_8, U24(TCXO_MILLISECONDS * TICKS_PER_MILLISECOND)));
  // The chip has already tried to start a crystal, and failed.
  sx1262_command(BYTES(CLEAR_DEVICE_ERRORS, 0, 0));
  sx1262_command(BYTES(CALIBRATE, ALL_BLOCKS));
  // Undocumented; Meshtastic sets it after each calibration, for sensitivity.
  sx1262_change_register(REGISTER_RX_PATCH, 0, 0x01);
}

static void set_modem(const Tuning *tuning) {
  enum { LORA = 1, BANDWIDTH_125 = 4, IMAGE_STEP_HERTZ = 4000000, CAD_ON_4_SYMBOLS = 2, CAD_MINIMUM = 10 };
  const uint8_t band = tuning->hertz / IMAGE_STEP_HERTZ;
  const uint32_t steps = ((uint64_t)tuning->hertz << 25) / 32000000;
  sx1262_command(BYTES(SET_PACKET_TYPE, LORA));
  sx1262_command(BYTES(CALIBRATE_IMAGE, band - 1, band + 2));
  sx1262_command(BYTES(SET_RF_FREQUENCY, U32(steps)));
  sx1262_command(BYTES(SET_MODULATION_PARAMS, tuning->spreading, BANDWIDTH_125 + tuning->kilohertz_wide / 250,
                       tuning->coding_rate - 4, low_data_rate()));
  // Erratum 15.1: modulation is poor at 500 kHz unless this bit is clear.
  sx1262_change_register(REGISTER_TX_MODULATION, 0x04, tuning->kilohertz_wide == 500 ? 0 : 0x04);
  // Meshtastic's sync word, 2B, a digit in each byte.
  sx1262_command(BYTES(WRITE_REGISTER, U16(REGISTER_SYNC_WORD), 0x24, 0xb4));
  sx1262_command(BYTES(SET_CAD_PARAMS, CAD_ON_4_SYMBOLS, tuning->spreading + 13, CAD_MINIMUM, 0, U24(0)));
}

static void set_power(int32_t dbm) {
  enum { DC_DC = 1, RAMP_200_MICROSECONDS = 4, LIMIT_140_MILLIAMPS = 0x38, GAIN_BOOSTED = 0x96, MOST_DBM = 22 };
  sx1262_command(BYTES(SET_REGULATOR_MODE, DC_DC));
  sx1262_command(BYTES(SET_DIO2_AS_RF_SWITCH, 1));
  // The data sheet's amplifier setting for 22 dBm. It resets the current limit, so that comes after.
  sx1262_command(BYTES(SET_PA_CONFIG, 0x04, 0x07, 0x00, 0x01));
  sx1262_command(BYTES(SET_TX_PARAMS, (uint8_t)(dbm < MOST_DBM ? dbm : MOST_DBM), RAMP_200_MICROSECONDS));
  sx1262_command(BYTES(WRITE_REGISTER, U16(REGISTER_CURRENT_LIMIT), LIMIT_140_MILLIAMPS));
  sx1262_command(BYTES(WRITE_REGISTER, U16(REGISTER_RX_GAIN), GAIN_BOOSTED));
  // Erratum 15.2: the amplifier's protection clamps too early.
  sx1262_change_register(REGISTER_TX_CLAMP, 0, 0x1e);
}

static void set_frame_length(uint8_t length) {
  enum { EXPLICIT_HEADER = 0, WITH_CRC = 1, STANDARD_IQ = 0 };
  sx1262_command(BYTES(SET_PACKET_PARAMS, U16(PREAMBLE_SYMBOLS), EXPLICIT_HEADER, length, WITH_CRC, STANDARD_IQ));
  // Erratum 15.4: this bit must agree with the IQ setting.
  sx1262_change_register(REGISTER_IQ_POLARITY, 0, 0x04);
}

static void stand_by(void) {
  sx1262_command(BYTES(SET_STANDBY, 0));
  sx1262_command(BYTES(CLEAR_IRQ_STATUS, U16(IRQ_ALL)));
  radio.patience = 0;
}

static void start_listening(void) {
  enum { CONTINUOUS = 0xffffff };
  stand_by();
  set_frame_length(LONGEST_FRAME);
  radio_bus_antenna(true);
  sx1262_command(BYTES(SET_RX, U24(CONTINUOUS)));
  enter(LISTENING, REFRESH_MILLISECONDS);
}

static bool set_up(void) {
  enum { ON_DIO1 = IRQ_TX_DONE | IRQ_RX_DONE | IRQ_ARRIVAL | IRQ_CAD_DONE | IRQ_TIMEOUT };
  sx1262_reset();
  set_clock();
  set_modem(&radio.tuning);
  set_power(radio.tuning.dbm);
  sx1262_command(BYTES(SET_BUFFER_BASE_ADDRESS, 0, 0));
  sx1262_command(BYTES(SET_DIO_IRQ_PARAMS, U16(IRQ_ALL), U16(ON_DIO1), U16(0), U16(0)));
  start_listening();
  if (sx1262_query_u16(GET_DEVICE_ERRORS) & (ERROR_OSCILLATOR | ERROR_PLL) || sx1262_failed()) {
    // In reset the chip can neither transmit nor hold DIO1 high.
    radio_bus_reset(true);
    enter(BROKEN, RETRY_MILLISECONDS);
  }
  return radio.state == LISTENING;
}

static bool switch_off(void) {
  enum { COLD_START = 0 };
  sx1262_reset();
  sx1262_command(BYTES(SET_SLEEP, COLD_START));
  radio_bus_antenna(false);
  radio.state = OFF;
  return !sx1262_failed();
}

static uint32_t arrival_left(void) { return clock_left(radio.sign_at, radio.patience); }

/**
 * Noise raises a preamble's and a header's interrupts too, and nothing lowers them. So each is cleared as it comes,
 * which lets the next one show, and is believed only until what should follow it is overdue.
 */
static bool frame_is_arriving(uint16_t irqs) {
  if (irqs & IRQ_RX_DONE) return true;
  if (irqs & IRQ_ARRIVAL) {
    sx1262_command(BYTES(CLEAR_IRQ_STATUS, U16(irqs & IRQ_ARRIVAL)));
    const uint32_t patience =
        irqs & IRQ_HEADER ? frame_milliseconds(LONGEST_FRAME) : symbols_milliseconds(2 * PREAMBLE_SYMBOLS);
    if (patience > arrival_left()) radio.sign_at = board_clock(), radio.patience = patience;
  }
  return arrival_left() > 0;
}

/** Returns the interrupts that channel activity detection ended with, or none if it never did. */
static uint16_t detect_activity(void) {
  stand_by();
  sx1262_command(BYTES(SET_CAD));
  const uint32_t start = board_clock(), limit = symbols_milliseconds(2 * CAD_SYMBOLS) + SLACK_MILLISECONDS;
  for (; clock_left(start, limit) > 0; radio_bus_pause(1000))
    if (radio_bus_dio1() && sx1262_query_u16(GET_IRQ_STATUS) & IRQ_CAD_DONE) break;
  return sx1262_query_u16(GET_IRQ_STATUS);
}

static void transmit(const uint8_t *frame, size_t length) {
  const uint32_t limit = frame_milliseconds(length) + SLACK_MILLISECONDS;
  stand_by();
  set_frame_length(length);
  sx1262_write_buffer(frame, length);
  radio_bus_antenna(false);
  sx1262_command(BYTES(SET_TX, U24(limit * TICKS_PER_MILLISECOND)));
  enter(SENDING, limit + SLACK_MILLISECONDS);
}

static size_t take_frame(uint16_t irqs, uint8_t *frame, int32_t *snr) {
  const uint16_t place = sx1262_query_u16(GET_RX_BUFFER_STATUS);
  const uint8_t length = place >> 8, offset = place & 0xff;
  uint8_t signal[3];
  sx1262_query(BYTES(READ_BUFFER, offset), frame, length);
  sx1262_query(BYTES(GET_PACKET_STATUS), signal, sizeof signal);
  sx1262_command(BYTES(CLEAR_IRQ_STATUS, U16(irqs)));
  radio.patience = 0;
  *snr = (int8_t)signal[1] / 4;
  return irqs & IRQ_CRC_ERROR || sx1262_failed() ? 0 : length;
}

bool sx1262_start(uint32_t lowest_hertz, uint32_t highest_hertz) {
  radio.lowest_hertz = lowest_hertz;
  radio.highest_hertz = highest_hertz;
  return switch_off();
}

uint32_t sx1262_due(void) {
  if (radio.state == OFF) return NEVER;
  const int32_t left = radio.deadline - board_clock();
  return left > 0 ? (uint32_t)left : 0;
}

bool sx1262_is_sending(void) { return radio.state == SENDING; }

size_t sx1262_poll(uint8_t frame[LONGEST_FRAME], int32_t *snr) {
  const bool raised = radio_bus_dio1();
  if (radio.state == OFF || (!raised && sx1262_due() > 0)) return 0;
  const uint16_t irqs = radio.state == BROKEN ? 0 : sx1262_query_u16(GET_IRQ_STATUS);
  size_t length = 0;
  if (irqs & IRQ_RX_DONE) {
    length = take_frame(irqs, frame, snr);
  } else if (irqs & IRQ_TX_DONE) {
    start_listening();
  } else if (radio.state == LISTENING && (!raised || irqs & IRQ_ARRIVAL) && frame_is_arriving(irqs)) {
    if (sx1262_due() < arrival_left()) enter(LISTENING, arrival_left());
  } else {
    set_up();
  }
  if (sx1262_failed() && radio.state != BROKEN) set_up();
  return length;
}

bool board_radio_tune(const Tuning *tuning) {
  enum { LEAST_DBM = -9 };
  if (tuning->hertz == 0) return switch_off();
  const uint32_t width = tuning->kilohertz_wide;
  if (tuning->hertz < radio.lowest_hertz || tuning->hertz > radio.highest_hertz || tuning->spreading < 7 ||
      tuning->spreading > 12 || (width != 125 && width != 250 && width != 500) || tuning->coding_rate < 5 ||
      tuning->coding_rate > 8 || tuning->dbm < LEAST_DBM) {
    // Staying on the last frequency would let the game transmit where it does not believe it is.
    switch_off();
    return false;
  }
  const bool working = radio.state == LISTENING || radio.state == SENDING;
  if (working && memcmp(tuning, &radio.tuning, sizeof *tuning) == 0) return true;
  radio.tuning = *tuning;
  return set_up();
}

SendResult board_radio_send(const uint8_t *frame, size_t length) {
  if (radio.state == OFF || radio.state == BROKEN) return SEND_FAILED;
  uint16_t irqs = sx1262_query_u16(GET_IRQ_STATUS);
  if (radio.state == SENDING ? !(irqs & IRQ_TX_DONE) : frame_is_arriving(irqs)) return SEND_BUSY;
  radio_bus_antenna(true);
  irqs = detect_activity();
  if (irqs & IRQ_CAD_DETECTED) {
    start_listening();
  } else if (irqs & IRQ_CAD_DONE) {
    transmit(frame, length);
  }
  if (sx1262_failed() || !(irqs & IRQ_CAD_DONE)) {
    set_up();
    return SEND_FAILED;
  }
  return radio.state == SENDING ? SEND_SENT : SEND_BUSY;
}
