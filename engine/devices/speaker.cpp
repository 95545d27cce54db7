#include "engine/devices/speaker.h"

#include "engine/project/sound_header.h"

#include <SDL.h>
#include <SDL_mixer.h>

namespace orb {
namespace {

/// Returns blank unless the file is a sound of the three kinds. SDL_mixer would try many others.
std::string soundBytesAt(const Assets& assets, const std::string& path) {
    const std::optional<Asset> asset = assets.find(path);
    std::string bytes = asset ? readFile(asset->file).value_or("") : "";
    return isSoundData(bytes) ? bytes : "";
}

SDL_RWops* streamOf(const std::string& bytes) {
    return SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()));
}

} // namespace

/// Music is decoded as it plays, since all of it would take long and fill the memory.
struct Speaker::Music {
    std::string path;
    std::string bytes;
    std::unique_ptr<Mix_Music, decltype(&Mix_FreeMusic)> stream{nullptr, Mix_FreeMusic};
};

Speaker::~Speaker() {
    music_.reset();
    if (isOpen_ == true) {
        Mix_SetPostMix(nullptr, nullptr);
        Mix_CloseAudio();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
}

void Speaker::follow(Runtime& runtime) {
    const std::vector<Voice> loops = runtime.loopingSounds();
    mixer_.keepLoops(loops);
    for (const std::vector<Voice>& voices : {runtime.takeSounds(), loops}) {
        std::ranges::for_each(voices, [&](const Voice& voice) { play(runtime.assets(), voice); });
    }
    const WorldSettings& settings = runtime.stage().structure().settings;
    playMusic(runtime.assets(), settings.music, settings.musicVolume);
}

void Speaker::audition(const Assets& assets, const std::string& path) {
    stop();
    play(assets, {path});
}

void Speaker::pause() {
    mixer_.stopAll();
    if (music_) {
        Mix_PauseMusic();
    }
}

void Speaker::stop() {
    mixer_.stopAll();
    music_.reset();
    loaded_.clear();
}

std::shared_ptr<const Recorded> Speaker::load(const Assets& assets, const std::string& path) {
    const auto [known, isNew] = loaded_.try_emplace(path);
    if (const std::string bytes = isNew ? soundBytesAt(assets, path) : ""; !bytes.empty() && open()) {
        if (Mix_Chunk* chunk = Mix_LoadWAV_RW(streamOf(bytes), 1)) {
            const std::span samples(reinterpret_cast<const std::int16_t*>(chunk->abuf),
                                    chunk->alen / sizeof(std::int16_t));
            known->second = std::make_shared<const Recorded>(samples.begin(), samples.end());
            Mix_FreeChunk(chunk);
        }
    }
    return known->second;
}

bool Speaker::open() {
    constexpr int framesInBuffer = 1024;
    if (isOpen_) {
        return *isOpen_;
    }
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return *(isOpen_ = false);
    }
    if (Mix_OpenAudioDevice(Mixer::rate, AUDIO_S16SYS, 2, framesInBuffer, nullptr, 0) != 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return *(isOpen_ = false);
    }
    Mix_SetPostMix(
        [](void* mixer, Uint8* bytes, int size) {
            static_cast<Mixer*>(mixer)->mixInto({reinterpret_cast<std::int16_t*>(bytes),
                                                 static_cast<std::size_t>(size) / sizeof(std::int16_t)});
        },
        &mixer_);
    return *(isOpen_ = true);
}

void Speaker::play(const Assets& assets, const Voice& voice) {
    if (std::shared_ptr<const Recorded> recorded = load(assets, voice.file)) {
        mixer_.play(std::move(recorded), voice);
    }
}

void Speaker::playMusic(const Assets& assets, const std::string& path, double volume) {
    if (path.empty() || !open()) {
        music_.reset();
        return;
    }
    Mix_VolumeMusic(static_cast<int>(std::lround(volume * MIX_MAX_VOLUME)));
    if (!music_ || music_->path != path) {
        music_ = std::make_shared<Music>(Music{path, soundBytesAt(assets, path)});
        music_->stream.reset(music_->bytes.empty() ? nullptr : Mix_LoadMUS_RW(streamOf(music_->bytes), 1));
        if (music_->stream) {
            Mix_PlayMusic(music_->stream.get(), -1);
        }
    }
    Mix_ResumeMusic();
}

} // namespace orb
