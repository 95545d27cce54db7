#include "engine/model/elements/sound.h"

#include "engine/model/elements/table_row.h"

namespace orb {

const Table<Sound>& tableOf(const Sound& /*sound*/) {
    static const Table<Sound> table{
        row<&Sound::name, Sound>({.name = "Name",
                                  .help = "Tells it from the Element's other Sounds.",
                                  .saving = Saving::Always,
                                  .spelling = ValueKind::Key,
                                  .role = Role::Name}),
        row<&Sound::file, Sound>(
            {.name = "File", .help = "A wav, an ogg or an mp3, which loops.", .spelling = ValueKind::Sound}),
        row<&Sound::isOn, Sound>({.name = "On", .help = "Off, it waits until a Wire or a script starts it."}),
        row<&Sound::volume, Sound>({.name = "Volume", .help = "1 is as it was recorded.", .range = {0, 4}}),
        row<&Sound::pitch, Sound>(
            {.name = "Pitch", .help = "2 is an octave higher, and twice as fast.", .range = {0.05, 16}}),
        row<&Sound::range, Sound>(
            {.name = "Range",
             .help = "It fades to nothing at this distance from the middle of the view.",
             .unit = "px",
             .range = range::positiveOrInfinite}),
        row<&Sound::pan, Sound>(
            {.name = "Pan",
             .help = "From -1 at the left to 1 at the right. Unset, it follows the Element.",
             .range = {-1, 1}}),
    };
    return table;
}

} // namespace orb
