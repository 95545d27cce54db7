#pragma once

#include "engine/model/world/voice.h"

#include <array>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

namespace orb {

/// A decoded sound at the Mixer's rate. Left and right take turns.
using Recorded = std::vector<std::int16_t>;

/// Adds sounds together, each at its own pitch, volume and pan. One thread may mix while another plays.
class Mixer {
public:
    static constexpr int rate = 44'100;
    static constexpr std::size_t mostTracks = 64;

    /// Starts a sound. A loop that is playing already takes the new values, and goes on where it is.
    void play(std::shared_ptr<const Recorded> recorded, const Voice& voice);
    /// Fades out each loop that is not among `kept`.
    void keepLoops(std::span<const Voice> kept);
    /// Fades out everything.
    void stopAll();

    /// Adds what comes next to `samples`, in which left and right take turns.
    void mixInto(std::span<std::int16_t> samples);

private:
    using Gains = std::array<float, 2>;

    struct Track {
        std::shared_ptr<const Recorded> recorded;
        std::uint64_t loop = 0;
        double place = 0; ///< In frames.
        double pitch = 1;
        Gains gains{};
        Gains wanted{}; ///< The gains glide to these, since a jump would click.
        bool isEnding = false;

        /// Returns false once the track is over.
        bool addTo(std::span<float> sum);
    };

    std::mutex mutex_;
    std::vector<Track> tracks_;
    std::vector<float> sum_;
};

} // namespace orb
