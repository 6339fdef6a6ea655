// Heads every file that includes wasm3's headers, wasm3's own among them.
#pragma once

#define d_m3HasFloat 0
#define d_m3VerboseErrorMessages 0
#define d_m3MaxFunctionStackHeight 128
