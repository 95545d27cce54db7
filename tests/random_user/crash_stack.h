#pragma once

namespace orb::test {

/// Prints the calls that led to a crash, before Catch2 reports it. It lasts for the present test case.
void printStackOnCrash();

} // namespace orb::test
