#pragma once

#include "editor/core/document/transaction.h"
#include "engine/model/prefab.h"

/// Keeps each Instance and its members in step, so that operations can treat members as plain Elements.
namespace orb {

bool hasInstances(const WorldSettings& settings);

/// Makes the record that of a Layer, and puts its members there as it gives them.
void placeInstance(Transaction& edit, Instance instance, Id space);
/// The WorldSpace of the Layer that has its record.
Id spaceOfInstance(const WorldSettings& settings, Id instance);

/// Writes down what has been done to the members, as overrides, and refuses what no override can say.
/// An Instance that has no member left is removed.
void recordMembers(Transaction& edit, Id instance);
/// The same for each Instance that these Elements, given as they were, are or have been part of.
/// A copy of a member becomes a plain Element.
void followMembers(Transaction& edit, const std::vector<Swap>& swaps);

/// Cuts its tie to a prefab.
void loosen(Element& element);

} // namespace orb
