#include "engine/stage/sounds.h"

#include "engine/model/placement/camera.h"
#include "engine/model/world/tree.h"

namespace orb {
namespace {

constexpr std::size_t mostVoices = 32;

Voice voiceOf(const World& world, const Sound& sound, std::optional<Spot> spot) {
    constexpr double nearShare = 0.4; // Within this part of its Range, a sound has its full volume.
    constexpr double widestPan = 0.7;
    Voice voice{sound.file, sound.volume, sound.pitch, sound.pan.value_or(0)};
    if (spot) {
        const Rect view = viewportOf(world, spot->space, cameraOf(world));
        const Vec2 offset = spot->point - view.centre();
        voice.volume *= std::clamp((1 - length(offset) / sound.range) / (1 - nearShare), 0.0, 1.0);
        voice.pan = sound.pan.value_or(widestPan * std::clamp(2 * offset.x / view.width(), -1.0, 1.0));
    }
    return voice;
}

std::optional<Spot> spotOf(Stage& stage, Id source) {
    return source == Id::None
               ? std::nullopt
               : std::optional(Spot{spaceOf(stage.structure(), source), stage.placeOf(source)});
}

const Material* materialOfCollider(const World& world, const Element& collider) {
    const std::string& name = *materialOf(collider);
    return findMaterial(world.settings.physics, name.empty() && collider.is<TileMap>() ? "Wood" : name);
}

} // namespace

void Sounds::play(Stage& stage, const Sound& sound, std::optional<Spot> spot) {
    if (Voice voice = voiceOf(stage.structure(), sound, spot);
        !voice.file.empty() && voice.volume > 0 && new_.size() < mostVoices) {
        new_.push_back(std::move(voice));
    }
}

std::uint64_t Sounds::startLoop(Sound sound, Id source) {
    if (loops_.size() == 4 * mostVoices) {
        loops_.erase(loops_.begin());
    }
    loops_[++loopCount_] = {std::move(sound), source};
    return loopCount_;
}

void Sounds::admit(const Element& element) {
    if (!allOfType<Sound>(element.attachments).empty()) {
        holders_.insert(element.id);
    }
}

void Sounds::hear(Stage& stage, const std::vector<Knock>& knocks, double now) {
    constexpr double loudestImpulse = 30; // In kg·m/s.
    constexpr double shortestGap = 0.06;  // In seconds. A pile would otherwise roar.
    const World& world = stage.structure();
    for (const Knock& knock : knocks) {
        const Element* collider = world.find(knock.shape);
        const Material* material = collider != nullptr ? materialOfCollider(world, *collider) : nullptr;
        if (material == nullptr || material->sound.empty()) {
            continue;
        }
        const double volume =
            std::sqrt(std::min(knock.impulse / world.settings.physics.pixelsPerMetre / loudestImpulse, 1.0));
        auto& [time, loudness] = lastKnocks_.try_emplace(material->sound, -infinity, 0).first->second;
        if (now - time >= shortestGap || volume > 1.5 * loudness) {
            std::tie(time, loudness) = std::pair(now, volume);
            const double ownPitch = 0.9 + 0.025 * (toInt(knock.shape) % 9);
            play(stage, {.file = material->sound, .volume = volume, .pitch = ownPitch},
                 Spot{spaceOf(world, knock.shape), knock.point});
        }
    }
}

void Sounds::leaveWorld() {
    holders_.clear();
    loops_.clear();
}

std::vector<Voice> Sounds::loops(Stage& stage) {
    const World& world = stage.structure();
    std::vector<Voice> voices;
    const auto add = [&](const Sound& sound, Id source, std::uint64_t loop) {
        if (Voice voice = voiceOf(world, sound, spotOf(stage, source));
            sound.isOn && !voice.file.empty() && voice.volume > 0) {
            voice.loop = loop;
            voices.push_back(std::move(voice));
        }
    };
    std::erase_if(holders_, [&](Id id) { return !world.contains(id); });
    for (const Id id : holders_) {
        std::uint64_t loop = static_cast<std::uint64_t>(toInt(id)) << 32U;
        for (const ElementPtr holder = world.share(id);
             const Sound& sound : allOfType<Sound>(holder->attachments)) {
            add(sound, id, loop++);
        }
    }
    for (const auto& [loop, playing] : loops_) {
        if (playing.second == Id::None || world.contains(playing.second)) {
            add(playing.first, playing.second, loop);
        }
    }
    std::ranges::stable_sort(voices, std::greater(), &Voice::volume);
    voices.resize(std::min(voices.size(), mostVoices));
    return voices;
}

} // namespace orb
