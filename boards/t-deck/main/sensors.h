// Supplies board_entropy and the cell's readings, which share the ADC.
#pragma once

void sensors_start(void);
