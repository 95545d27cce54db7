#pragma once

#include "editor/core/tools/tool.h"

/// Commands that select items by their attributes. Only items that could be clicked are selected.
namespace orb {

/// Selects the items for which `test` is true.
void selectWhere(const ToolContext& context, const std::function<bool(const Element&)>& test);
void invertSelection(const ToolContext& context);
/// Selects the items that share a prefab or a Class with a selected item. Items with neither are matched by
/// type and by Material or Texture.
void selectSimilar(const ToolContext& context);

} // namespace orb
