#include "sx1262_model.h"

#include <string.h>

enum { TX_DONE = 1, RX_DONE = 2, PREAMBLE = 4, HEADER = 16, CRC_ERROR = 64, CAD_DONE = 128, CAD_DETECTED = 256 };
enum { TIMEOUT = 512, OSCILLATOR_ERROR = 32 };
/** In symbols from a frame's start. */
enum { PREAMBLE_SEEN = 10, HEADER_SEEN = 28 };
typedef enum { STANDBY, RESET, SLEEP, RX, TX, CAD } Mode;

/** Everything that a reset loses. */
static struct {
  Mode mode;
  Channel channel;
  bool lora, tcxo, calibrated, dio2_switch, amplifier, low_data_rate, meshtastic_packets;
  uint8_t image_low, image_high, cad_symbols, length, tx_base, rx_next, rx_start, rx_length;
  int8_t snr;
  uint16_t irqs, irq_mask, dio1_mask, errors;
  uint64_t tcxo_delay, busy_until, since, until, timeout;
  uint8_t buffer[256], registers[0x1000];
} chip = {.mode = RESET};

static Sx1262Fault fault;
static enum { DIO2_ONLY, RECEIVING, SENDING } antenna;
static AirFrame air, outgoing;
static uint64_t air_start, air_end;
/** The interrupts that the frame on the air has raised so far. */
static uint16_t air_raised;

static bool rejected(bool wrong, const char *reason) {
  if (wrong) model_reject("SX1262", reason);
  return wrong;
}

static uint64_t symbol(const Channel *channel) { return (1000u << channel->spreading) / channel->kilohertz_wide; }

static uint64_t airtime(const AirFrame *frame) {
  const int spreading = frame->channel.spreading, bits = 8 * frame->length - 4 * spreading + 44;
  const int per_block = 4 * (spreading - (symbol(&frame->channel) >= 16000 ? 2 : 0));
  const int symbols = 28 + frame->channel.coding_rate * ((bits + per_block - 1) / per_block);
  return (4 * symbols + 1) * symbol(&frame->channel) / 4;
}

static void raise_irqs(uint16_t irqs) {
  if (fault != SX1262_LOST_INTERRUPTS) chip.irqs |= irqs & chip.irq_mask;
}

static bool tuned_to_air(void) {
  const Channel *ours = &chip.channel, *theirs = &air.channel;
  return antenna != SENDING && ours->hertz + 100 > theirs->hertz && ours->hertz < theirs->hertz + 100 &&
         ours->spreading == theirs->spreading && ours->kilohertz_wide == theirs->kilohertz_wide;
}

static void receive(uint64_t now) {
  // The receiver needs the second half of the preamble.
  if (!air_end || !tuned_to_air() || chip.since > air_start + 8 * symbol(&air.channel)) return;
  uint16_t irqs = now >= air_start + PREAMBLE_SEEN * symbol(&air.channel) ? PREAMBLE : 0;
  if (sx1262_model_channel().sync_word == air.channel.sync_word && air.length <= chip.length) {
    if (now >= air_start + HEADER_SEEN * symbol(&air.channel)) irqs |= HEADER;
    if (now >= air_end) irqs |= RX_DONE | (air.corrupt ? CRC_ERROR : 0);
  }
  irqs &= ~air_raised;
  air_raised |= irqs;
  raise_irqs(irqs);
  if (!(irqs & RX_DONE)) return;
  chip.rx_start = chip.rx_next;
  chip.rx_length = air.length;
  chip.snr = 4 * air.snr;
  for (size_t at = 0; at < air.length; at++) chip.buffer[chip.rx_next++] = air.bytes[at];
}

static void catch_up(void) {
  const uint64_t now = model_microseconds();
  if (chip.mode == RX) receive(now);
  if ((chip.mode != TX && chip.mode != CAD) || now < chip.until) return;
  const Mode ended = chip.mode;
  chip.mode = STANDBY;
  if (ended == CAD) {
    raise_irqs(CAD_DONE | (tuned_to_air() && air_start < chip.until && air_end > chip.since ? CAD_DETECTED : 0));
  } else if (chip.timeout && chip.since + chip.timeout < chip.until) {
    raise_irqs(TIMEOUT);
  } else {
    raise_irqs(TX_DONE);
    sx1262_model_sent(&outgoing);
  }
}

static bool start(Mode mode) {
  const uint32_t megahertz = chip.channel.hertz / 1000000;
  if (rejected(!chip.tcxo, "no clock: the TCXO is not powered") ||
      rejected(!chip.calibrated || chip.errors, "not calibrated since the TCXO started") ||
      rejected(!chip.channel.spreading || !chip.meshtastic_packets, "the modem is not set up for our packets") ||
      rejected(chip.low_data_rate != (symbol(&chip.channel) >= 16000), "wrong low-data-rate setting") ||
      rejected(megahertz < 4u * chip.image_low || megahertz >= 4u * chip.image_high, "image not calibrated") ||
      rejected(!chip.dio2_switch || antenna == (mode == TX ? RECEIVING : SENDING), "antenna switched the wrong way") ||
      rejected(!(chip.registers[0x736] & 4), "erratum 15.4 (IQ) is not mended"))
    return false;
  chip.since = chip.busy_until = model_microseconds() + 100 + (chip.mode == STANDBY ? chip.tcxo_delay : 0);
  chip.mode = mode;
  return true;
}

static void transmit(uint64_t timeout) {
  if (rejected(!chip.amplifier, "the amplifier is not set up") ||
      rejected(!(chip.registers[0x889] & 4) != (chip.channel.kilohertz_wide == 500), "erratum 15.1 is not mended") ||
      rejected((chip.registers[0x8d8] & 0x1e) != 0x1e, "erratum 15.2 (clamp) is not mended") || !start(TX))
    return;
  outgoing = (AirFrame){.channel = sx1262_model_channel(), .length = chip.length};
  for (size_t at = 0; at < chip.length; at++) outgoing.bytes[at] = chip.buffer[(chip.tx_base + at) & 0xff];
  chip.until = chip.since + airtime(&outgoing);
  chip.timeout = timeout;
}

static uint32_t big_endian(const uint8_t *bytes, size_t length) {
  return length ? big_endian(bytes, length - 1) << 8 | bytes[length - 1] : 0;
}

static uint64_t microseconds_of(const uint8_t *ticks) { return big_endian(ticks, 3) * 1000ull / 64; }

/** The commands that only store settings. False for any other. */
static bool configure(const uint8_t *in) {
  switch (in[0]) {
  case 0x08:
    chip.irq_mask = big_endian(in + 1, 2);
    chip.dio1_mask = big_endian(in + 3, 2);
    return true;
  case 0x86:
    chip.channel.hertz = ((uint64_t)big_endian(in + 1, 4) * 32000000 + (1 << 24)) >> 25;
    return true;
  case 0x88:
    chip.cad_symbols = rejected(in[1] > 4 || in[4] != 0, "CAD settings out of range") ? 0 : 1 << in[1];
    return true;
  case 0x8a:
    chip.lora = in[1] == 1;
    return true;
  case 0x8b:
    if (rejected(in[1] < 5 || in[1] > 12 || in[2] < 4 || in[2] > 6 || in[3] < 1 || in[3] > 4, "no such modulation"))
      return true;
    chip.channel.spreading = in[1];
    chip.channel.kilohertz_wide = 125 << (in[2] - 4);
    chip.channel.coding_rate = 4 + in[3];
    chip.low_data_rate = in[4];
    return true;
  case 0x8c:
    chip.meshtastic_packets = big_endian(in + 1, 2) == 16 && in[3] == 0 && in[5] == 1 && in[6] == 0;
    chip.length = in[4];
    chip.registers[0x736] &= ~4;
    return true;
  case 0x8e:
    if (!rejected((int8_t)in[1] < -9 || (int8_t)in[1] > 22, "power out of range")) chip.channel.dbm = (int8_t)in[1];
    return true;
  case 0x8f:
    chip.tx_base = in[1];
    chip.rx_next = in[2];
    return true;
  case 0x95:
    chip.amplifier = !rejected(in[1] > 4 || in[2] > 7 || in[3] != 0 || in[4] != 1, "unsafe amplifier setting");
    return true;
  case 0x97:
    chip.tcxo = in[1] == 2;
    chip.tcxo_delay = microseconds_of(in + 2);
    return true;
  case 0x9d:
    chip.dio2_switch = in[1];
    return true;
  default:
    return in[0] == 0x96;
  }
}

static void operate(const uint8_t *in) {
  if (in[0] == 0x80) chip.mode = STANDBY;
  if (in[0] == 0x84) chip.mode = SLEEP;
  if (in[0] == 0x82 && !rejected(big_endian(in + 1, 3) != 0xffffff, "only continuous reception is modelled")) start(RX);
  if (in[0] == 0x83) transmit(microseconds_of(in + 1));
  if (in[0] == 0xc5 && !rejected(!chip.cad_symbols, "CAD is not set up") && start(CAD))
    chip.until = chip.since + (2 * chip.cad_symbols + 1) * symbol(&chip.channel) / 2;
  if (in[0] == 0x02) chip.irqs &= ~big_endian(in + 1, 2);
  if (in[0] == 0x07) chip.errors = 0;
  if (in[0] == 0x89) chip.calibrated = chip.tcxo;
  if (in[0] == 0x98) chip.image_low = in[1], chip.image_high = in[2];
  if (in[0] == 0x89 || in[0] == 0x98) chip.busy_until += 3500 + chip.tcxo_delay;
}

static void transfer_data(const uint8_t *in, uint8_t *out, size_t length) {
  const size_t address = big_endian(in + 1, 2);
  if (rejected((in[0] == 0x0d || in[0] == 0x1d) && address + length > sizeof chip.registers, "no such register"))
    return;
  if (in[0] == 0x0d) memcpy(chip.registers + address, in + 3, length - 3);
  if (in[0] == 0x1d) memcpy(out + 4, chip.registers + address, length - 4);
  for (size_t at = 2; in[0] == 0x0e && at < length; at++) chip.buffer[(in[1] + at - 2) & 0xff] = in[at];
  for (size_t at = 3; in[0] == 0x1e && at < length; at++) out[at] = chip.buffer[(in[1] + at - 3) & 0xff];
  if (in[0] == 0x12) out[2] = chip.irqs >> 8, out[3] = chip.irqs;
  if (in[0] == 0x13) out[2] = chip.rx_length, out[3] = chip.rx_start;
  if (in[0] == 0x14) out[2] = out[4] = 180, out[3] = chip.snr;
  if (in[0] == 0x17) out[2] = chip.errors >> 8, out[3] = chip.errors;
}

static bool acceptable(const uint8_t *in, size_t length) {
  // A negative length is the least of a command that carries data.
  static const int8_t LENGTHS[256] = {
      [0x02] = 3, [0x07] = 3,  [0x08] = 9,  [0x0d] = -4, [0x0e] = -3, [0x12] = 4, [0x13] = 4, [0x14] = 5,
      [0x17] = 4, [0x1d] = -5, [0x1e] = -3, [0x80] = 2,  [0x82] = 4,  [0x83] = 4, [0x84] = 2, [0x86] = 5,
      [0x88] = 8, [0x89] = 2,  [0x8a] = 2,  [0x8b] = 5,  [0x8c] = 7,  [0x8e] = 3, [0x8f] = 3, [0x95] = 5,
      [0x96] = 2, [0x97] = 5,  [0x98] = 3,  [0x9d] = 2,  [0xc0] = 2,  [0xc5] = 1};
  static const uint8_t NEED_STANDBY[] = {0x84, 0x89, 0x8a, 0x96, 0x97, 0x98};
  const int wanted = LENGTHS[in[0]];
  return !(rejected(sx1262_model_busy(), "a command while BUSY") || rejected(!wanted, "an unknown command") ||
           rejected(wanted < 0 ? (int)length < -wanted : (int)length != wanted, "a command of the wrong length") ||
           rejected(chip.mode != STANDBY && memchr(NEED_STANDBY, in[0], sizeof NEED_STANDBY), "not in standby") ||
           rejected((in[0] == 0x8b || in[0] == 0x8c) && !chip.lora, "parameters before the packet type"));
}

void sx1262_model_exchange(uint8_t *bytes, size_t length) {
  static const uint8_t STATUS[] = {[STANDBY] = 0x22, [RX] = 0x52, [TX] = 0x62, [CAD] = 0x52};
  uint8_t in[260] = {0};
  if (rejected(length > sizeof in, "a command of the wrong length")) return;
  catch_up();
  memcpy(in, bytes, length);
  memset(bytes, fault == SX1262_ABSENT ? 0xff : STATUS[chip.mode], length);
  if (fault == SX1262_ABSENT || !acceptable(in, length)) return;
  chip.busy_until = model_microseconds() + 10;
  if (configure(in)) return;
  operate(in);
  transfer_data(in, bytes, length);
}

void sx1262_model_reset(bool held) {
  catch_up();
  if (held && chip.mode != RESET) {
    memset(&chip, 0, sizeof chip);
    chip.mode = RESET;
    chip.since = model_microseconds();
    if (fault != SX1262_ABSENT) fault = SX1262_HEALTHY;
  } else if (!held && chip.mode == RESET) {
    rejected(chip.since && model_microseconds() - chip.since < 100, "a reset pulse under 100 microseconds");
    chip.mode = STANDBY;
    chip.busy_until = model_microseconds() + 3500;
    chip.errors = OSCILLATOR_ERROR;
    memcpy(chip.registers + 0x320, "SX1261 V2D 2D02", 16);
    memcpy(chip.registers + 0x740, "\x14\x24", 2);
  }
}

void sx1262_model_antenna(bool receiving) {
  catch_up();
  rejected(receiving && chip.mode == TX, "antenna switched the wrong way");
  antenna = receiving ? RECEIVING : SENDING;
}

bool sx1262_model_busy(void) {
  if (fault == SX1262_ABSENT) return false;
  return fault == SX1262_STUCK_BUSY || chip.mode == RESET || chip.mode == SLEEP ||
         model_microseconds() < chip.busy_until;
}

bool sx1262_model_dio1(void) {
  catch_up();
  return fault != SX1262_ABSENT && chip.irqs & chip.dio1_mask;
}

uint64_t sx1262_model_next_event(void) {
  catch_up();
  if (chip.mode == TX || chip.mode == CAD) return chip.until;
  if (air_end <= model_microseconds()) return NO_EVENT;
  const uint64_t preamble = air_start + PREAMBLE_SEEN * symbol(&air.channel),
                 header = air_start + HEADER_SEEN * symbol(&air.channel);
  return preamble > model_microseconds() ? preamble : header > model_microseconds() ? header : air_end;
}

uint64_t sx1262_model_air_end(void) { return air_end; }

uint64_t sx1262_model_hear(const AirFrame *frame) {
  catch_up();
  air = *frame;
  air_raised = 0;
  air_start = model_microseconds();
  return air_end = air_start + airtime(frame);
}

Channel sx1262_model_channel(void) {
  chip.channel.sync_word = big_endian(chip.registers + 0x740, 2);
  return chip.channel;
}

const char *sx1262_model_mode(void) {
  catch_up();
  return (const char *[]){"standby", "reset", "sleep", "rx", "tx", "cad"}[chip.mode];
}

void sx1262_model_fail(Sx1262Fault next) {
  catch_up();
  fault = next;
  if (fault == SX1262_FALSE_PREAMBLE) raise_irqs(PREAMBLE);
}
