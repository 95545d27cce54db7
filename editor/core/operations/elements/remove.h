#pragma once

#include "editor/core/document/transaction.h"

namespace orb {

/// Removes `roots` with their descendants and their Joints, the Wires that lead to them, and other references
/// to them. Each call scans the whole world, so remove many Elements in one call.
void removeElements(Transaction& edit, const Ids& roots);

} // namespace orb
