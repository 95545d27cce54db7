#include "editor/ui/files/preferences.h"

#include <QSettings>

namespace orb {

namespace {

constexpr std::array<std::pair<const char*, bool Options::*>, 15> switches{{
    {"view/paths", &Options::showsPaths},
    {"view/labels", &Options::showsLabels},
    {"view/wires", &Options::showsWires},
    {"view/jump", &Options::showsJump},
    {"play/inGame", &Options::playsInGame},
    {"play/muted", &Options::isMuted},
    {"view/rulers", &Options::showsRulers},
    {"snap/guides", &Options::snapsToGuides},
    {"view/areas", &Options::showsAreas},
    {"view/grid", &Options::showsGrid},
    {"view/parallax", &Options::previewsParallax},
    {"snap/grid", &Options::snapsToGrid},
    {"snap/vertices", &Options::snapsToVertices},
    {"snap/angles", &Options::snapsToAngles},
    {"view/constrainPolygons", &Options::constrainsPolygons},
}};

} // namespace

void loadOptions(const QSettings& settings, Options& options) {
    for (const auto& [key, member] : switches) {
        options.*member = settings.value(key, options.*member).toBool();
    }
}

void saveOptions(QSettings& settings, const Options& options) {
    Options stored;
    loadOptions(settings, stored);
    for (const auto& [key, member] : switches) {
        if (stored.*member != options.*member) {
            settings.setValue(key, options.*member);
        }
    }
}

} // namespace orb
