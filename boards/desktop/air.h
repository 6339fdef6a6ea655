// The air between desktop boards on one machine: a multicast group on the loopback interface, which no packet leaves.
#pragma once

#include "board.h"

/** Returns the socket, or -1 with errno set. */
int air_open(uint16_t port);
void air_tune(const Tuning *tuning);
bool air_send(const uint8_t *frame, size_t length);
/** The length of the next frame that another board sent with our tuning, or 0. Never waits. */
size_t air_receive(uint8_t frame[LONGEST_FRAME]);
