#pragma once

#include "editor/core/tools/tool.h"

/// Selecting by what things are. Only what could be clicked is selected.
namespace orb {

/// The items for which the test holds.
void selectWhere(const ToolContext& context, const std::function<bool(const Element&)>& test);
void invertSelection(const ToolContext& context);
/// The items that share a prefab or a Class with a selected one, or else its type and its Material or
/// Texture.
void selectSimilar(const ToolContext& context);

} // namespace orb
