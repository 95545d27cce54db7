#pragma once

#include "engine/devices/mixer.h"
#include "engine/runtime/runtime.h"

#include <map>

namespace orb {

/// Plays a run's sounds and music on the sound device, which it opens for the first sound. With no device, or
/// a file that cannot be decoded, it is silent. A process may have only one that has made a sound.
class Speaker {
public:
    Speaker() = default;
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    /// Call after the run has gone on. It starts the new sounds, and keeps the loops and the music in step.
    void follow(Runtime& runtime);
    /// Plays one sound by itself, so that it can be tried.
    void audition(const Assets& assets, const std::string& path);
    /// Ends the sounds, and holds the music where it is until the next `follow`.
    void pause();
    /// Ends everything, and forgets the files, which may change before the next run.
    void stop();

    /// Returns null if there is no device, or the file is missing or not a sound.
    std::shared_ptr<const Recorded> load(const Assets& assets, const std::string& path);

private:
    struct Music;

    bool open();
    void play(const Assets& assets, const Voice& voice);
    void playMusic(const Assets& assets, const std::string& path, double volume);

    Mixer mixer_;
    std::optional<bool> isOpen_; ///< Unset until it has been tried.
    std::map<std::string, std::shared_ptr<const Recorded>> loaded_;
    std::shared_ptr<Music> music_;
};

} // namespace orb
