#pragma once

#include "editor/core/inspect/row.h"

namespace orb {

/// Returns a section for each attachment of `ids` and of their parts, and then one that adds more. Of several
/// Elements that are not one Instance, only the attachments that all have are shown.
std::vector<Section> attachmentSections(const World& world, const Ids& ids);

/// The Wire must exist.
Section wireSection(const World& world, WireId id);

} // namespace orb
