/* Rust's standard library takes its random bytes from ProcessPrng, which Wine 8 lacks.
 * This stands in for it during tests, and is never shipped. */
#include <windows.h>

#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *bytes, SIZE_T count) {
  return RtlGenRandom(bytes, (ULONG)count);
}
