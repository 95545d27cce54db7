#pragma once

#include "engine/model/values/markup.h"
#include "engine/model/values/property.h"

namespace orb {

/// A sound that goes on and on at an Element, such as a stream or an engine.
struct Sound {
    static constexpr std::string_view tag = "Sound";
    static constexpr double usualRange = 1500;

    std::string name;
    std::string file;
    bool isOn = true;
    double volume = 1;
    double pitch = 1;
    double range = usualRange;
    std::optional<double> pan;
    Markup markup;

    bool operator==(const Sound&) const = default;
};

const Table<Sound>& tableOf(const Sound& sound);

} // namespace orb
