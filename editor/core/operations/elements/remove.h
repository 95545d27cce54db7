#pragma once

#include "editor/core/document/transaction.h"

namespace orb {

/// Removes Elements with all below them and the Joints on them. Custom properties that pointed at
/// any of it are cleared. That looks through the whole world, so give it all that must go in one call.
void removeElements(Transaction& edit, const Ids& roots);

} // namespace orb
