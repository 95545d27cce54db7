#pragma once

#include <chrono>

/// In this program, the steady clock of the main thread moves only when it is told to. So Qt's timers, and
/// the pace of a run, depend on the log alone. It is far ahead of the real one, so a wait with a timeout
/// never times out.
namespace orb::test {

void advanceClock(std::chrono::milliseconds time);

/// Moves on to a round time, since Qt rounds the times of its timers.
void alignClock();

} // namespace orb::test
