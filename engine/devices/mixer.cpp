#include "engine/devices/mixer.h"

#include <algorithm>
#include <cmath>

namespace orb {
namespace {

/// Leaves quiet samples as they are, and bends loud ones toward the limit in place of cutting them off.
std::int16_t softlyLimited(float sample) {
    constexpr float knee = 24'000;
    constexpr float room = 32'767 - knee;
    const float excess = std::abs(sample) - knee;
    return static_cast<std::int16_t>(
        std::lround(excess <= 0 ? sample : std::copysign(knee + room * excess / (excess + room), sample)));
}

} // namespace

void Mixer::play(std::shared_ptr<const Recorded> recorded, const Voice& voice) {
    if (recorded->size() < 2) {
        return;
    }
    const Gains gains{static_cast<float>(voice.volume * std::min(1 - voice.pan, 1.0)),
                      static_cast<float>(voice.volume * std::min(1 + voice.pan, 1.0))};
    const std::scoped_lock lock(mutex_);
    auto track = std::ranges::find_if(tracks_, [&](const Track& each) {
        return voice.loop != 0 && each.loop == voice.loop && each.recorded == recorded;
    });
    if (track == tracks_.end()) {
        // A loop that has changed its file ends. So does the oldest single sound, if there is no room.
        std::erase_if(tracks_, [&](const Track& each) { return voice.loop != 0 && each.loop == voice.loop; });
        if (tracks_.size() == mostTracks) {
            tracks_.erase(std::ranges::min_element(tracks_, {}, &Track::loop));
        }
        track = tracks_.insert(tracks_.end(), {.recorded = std::move(recorded),
                                               .loop = voice.loop,
                                               .gains = voice.loop == 0 ? gains : Gains{}});
    }
    track->pitch = voice.pitch;
    track->wanted = gains;
    track->isEnding = false;
}

void Mixer::keepLoops(std::span<const Voice> kept) {
    const std::scoped_lock lock(mutex_);
    for (Track& track : tracks_) {
        track.isEnding = track.isEnding ||
                         (track.loop != 0 && std::ranges::find(kept, track.loop, &Voice::loop) == kept.end());
    }
}

void Mixer::stopAll() {
    const std::scoped_lock lock(mutex_);
    for (Track& track : tracks_) {
        track.isEnding = true;
    }
}

void Mixer::mixInto(std::span<std::int16_t> samples) {
    const std::scoped_lock lock(mutex_);
    if (tracks_.empty()) {
        return;
    }
    sum_.assign(samples.begin(), samples.end());
    std::vector<Track> going;
    for (Track& track : tracks_) {
        if (track.addTo(sum_)) {
            going.push_back(std::move(track));
        }
    }
    tracks_ = std::move(going);
    std::ranges::transform(sum_, samples.begin(), softlyLimited);
}

bool Mixer::Track::addTo(std::span<float> sum) {
    constexpr float steepestGlide = 50.0F / rate; // From full volume to none in 20 ms.
    const std::size_t frames = recorded->size() / 2;
    for (std::size_t at = 0; at + 1 < sum.size(); at += 2, place += pitch) {
        if (place >= static_cast<double>(frames)) {
            if (loop == 0) {
                return false;
            }
            place = std::fmod(place, static_cast<double>(frames));
        }
        const auto frame = static_cast<std::size_t>(place);
        const std::size_t next = frame + 1 < frames ? frame + 1 : loop != 0 ? 0 : frame;
        const auto share = static_cast<float>(place - static_cast<double>(frame));
        for (std::size_t side = 0; side < 2; ++side) {
            gains[side] +=
                std::clamp((isEnding ? 0 : wanted[side]) - gains[side], -steepestGlide, steepestGlide);
            const float from = (*recorded)[2 * frame + side];
            const float to = (*recorded)[2 * next + side];
            sum[at + side] += gains[side] * (from + share * (to - from));
        }
    }
    return !isEnding || gains != Gains{};
}

} // namespace orb
