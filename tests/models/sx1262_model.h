// An SX1262 in LoRa mode, behind a TCXO and an antenna switch on DIO2. It shares no definition with the driver.
#pragma once

#include "model.h"

typedef struct {
  uint32_t hertz, spreading, kilohertz_wide, coding_rate;
  /** As the chip's two registers hold it: 0x24b4 for Meshtastic. */
  uint16_t sync_word;
  int32_t dbm;
} Channel;

typedef struct {
  Channel channel;
  int32_t snr;
  bool corrupt;
  size_t length;
  uint8_t bytes[255];
} AirFrame;

typedef enum {
  SX1262_HEALTHY,
  /** These three last until the next reset. */
  SX1262_STUCK_BUSY,
  SX1262_LOST_INTERRUPTS,
  SX1262_FALSE_PREAMBLE,
  /** MISO stays high and BUSY low, until another fault is set. */
  SX1262_ABSENT,
} Sx1262Fault;

void sx1262_model_exchange(uint8_t *bytes, size_t length);
void sx1262_model_reset(bool held);
/** A board whose switch needs only DIO2 never calls this. */
void sx1262_model_antenna(bool receiving);
bool sx1262_model_busy(void);
bool sx1262_model_dio1(void);
/** When DIO1 may next rise, or NO_EVENT. */
uint64_t sx1262_model_next_event(void);

/** Another node starts to send now. Returns when its frame ends. */
uint64_t sx1262_model_hear(const AirFrame *frame);
uint64_t sx1262_model_air_end(void);
Channel sx1262_model_channel(void);
/** "reset", "sleep", "standby", "rx", "tx" or "cad". */
const char *sx1262_model_mode(void);
void sx1262_model_fail(Sx1262Fault fault);

/** Supplied by the program: the last symbol of a frame has left the antenna. */
void sx1262_model_sent(const AirFrame *frame);
