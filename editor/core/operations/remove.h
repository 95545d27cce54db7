#pragma once

#include "editor/core/document/transaction.h"

namespace orb {

/// Removes Elements with all below them and the Joints on them. Custom properties that pointed at
/// any of it are cleared.
void removeElements(Transaction& edit, const Ids& roots);

} // namespace orb
