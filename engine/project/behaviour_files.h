#pragma once

#include "engine/project/assets.h"

namespace orb {

inline constexpr std::string_view behaviourFolder = "behaviours";

/// "Mover" gives "behaviours/Mover.lua". A project's file of that name replaces the built-in one.
std::string pathOfBehaviour(std::string_view type);

std::shared_ptr<const BehaviourTypes> behavioursIn(const Assets& assets);

/// Gives the usual spelling to references and paths that were typed in another, so that copies and renames
/// follow them.
void respellParameters(World& world);

/// Writes the first draft of a new Behaviour into the project, and returns its file.
Result<fs::path> createBehaviour(const Assets& assets, const std::string& type);

} // namespace orb
