-- Makes the built-in sounds from sines and noise. Usage: lua5.4 make_sounds.lua FOLDER
local rate = 22050
local tau = 2 * math.pi

---@alias Wave fun(time: number): number

---The same noise on every run, from -1 to 1. `smoothing` runs from 0 for a hiss toward 1 for a rumble.
---@param smoothing number
---@return Wave
local function noise(smoothing)
  local state, level = 12345, 0
  return function()
    state = (state * 1103515245 + 12345) % 2147483648
    level = level * smoothing + (state / 1073741824 - 1) * (1 - smoothing)
    return level / math.sqrt(1 - smoothing)
  end
end

---A soft square wave at a phase, in turns.
---@param phase number
---@return number
local function reed(phase)
  return math.sin(tau * phase) + math.sin(3 * tau * phase) / 4 + math.sin(5 * tau * phase) / 12
end

---@param note number 69 is the A of 440 Hz, and each 1 is a semitone.
---@return number
local function hertz(note)
  return 440 * 2 ^ ((note - 69) / 12)
end

---A tone that glides from one pitch to another as it dies away.
---@param from number In Hz.
---@param to number
---@param seconds number
---@return Wave
local function glide(from, to, seconds)
  return function(time)
    return reed(from * time + (to - from) * time * time / (2 * seconds)) * (1 - time / seconds)
  end
end

---Notes that follow one another, each ringing on.
---@param notes number[]
---@param gap number In seconds.
---@param decay number Per second.
---@return Wave
local function chime(notes, gap, decay)
  return function(time)
    local sum = 0
    for i, note in ipairs(notes) do
      local age = time - (i - 1) * gap
      sum = sum + (age > 0 and reed(hertz(note) * age) * math.min(age * 400, 1) * math.exp(-decay * age) or 0)
    end
    return sum
  end
end

---A struck object: its modes ring and die away, over a short burst of noise.
---@param modes number[][] The frequency, the strength and the decay of each.
---@param smoothing number
---@param noiseDecay number
---@return Wave
local function struck(modes, smoothing, noiseDecay)
  local burst = noise(smoothing)
  return function(time)
    local sum = burst(time) * math.exp(-noiseDecay * time)
    for _, mode in ipairs(modes) do sum = sum + mode[2] * math.sin(tau * mode[1] * time) * math.exp(-mode[3] * time) end
    return sum
  end
end

---@return Wave
local function whoosh()
  local air, twang = noise(0.7), glide(160, 420, 0.3)
  return function(time) return air(time) * math.sin(math.pi * time / 0.3) * 0.6 + twang(time) * math.exp(-12 * time) end
end

---Whole numbers of cycles in half a second, so that it loops.
---@param time number
---@return number
local function engine(time)
  return (reed(62 * time) + 0.5 * reed(124 * time + 0.2)) * (1 + 0.35 * math.sin(tau * 16 * time))
end

local beat = 60 / 108

---Eight bars in C major. Notes ring on past the end into the start, so that it loops.
---@return Wave
local function tune()
  local roots = {48, 45, 41, 43, 48, 45, 41, 43}
  local melody = {
    76, 0, 79, 0, 76, 74, 72, 0, 72, 0, 76, 0, 72, 71, 69, 0, 69, 72, 77, 0, 76, 0, 72, 0, 74, 0, 0, 71, 67, 0, 0, 0,
    76, 0, 79, 0, 84, 0, 79, 0, 81, 0, 76, 0, 72, 74, 76, 0, 77, 0, 76, 74, 72, 0, 69, 0, 71, 0, 74, 0, 67, 69, 71, 0,
  }
  return function(time)
    local sum, latest = 0, math.floor(2 * time / beat)
    for eighth = latest - 5, latest do
      local age, place = time - eighth * beat / 2, eighth % #melody
      local root, note, attack = roots[place // 8 + 1], melody[place + 1], math.min(age * 200, 1)
      if note > 0 then
        local phase = tau * hertz(note) * age
        sum = sum + attack * math.exp(-4.5 * age) * (math.sin(phase) + 0.3 * math.sin(2 * phase) * math.exp(-6 * age))
      end
      local pitch = hertz(root + ({0, 19, 7, 12})[place % 4 + 1])
      sum = sum + attack * math.exp(-5 * age) * (place % 2 == 0 and 0.8 or 0.25) * reed(pitch * age)
    end
    return sum
  end
end

---Writes 16-bit mono. A sound that does not loop is faded at both ends, so that it does not click.
---@param file string
---@param sound {seconds: number, peak: number, wave: Wave, loops: boolean?}
local function writeWav(file, sound)
  local samples, loudest, count = {}, 0, math.floor(sound.seconds * rate + 0.5)
  for i = 1, count do
    local fade = sound.loops and 1 or math.min(i / 20, (count - i) / 400, 1)
    samples[i] = sound.wave((i - 1) / rate) * fade
    loudest = math.max(loudest, math.abs(samples[i]))
  end
  for i, sample in ipairs(samples) do samples[i] = string.pack("<i2", math.floor(sample / loudest * sound.peak * 32767)) end
  local out = assert(io.open(file, "wb"))
  out:write(string.pack("<c4I4c8I4I2I2I4I4I2I2c4I4", "RIFF", 36 + 2 * count, "WAVEfmt ", 16, 1, 1, rate, 2 * rate, 2, 16, "data", 2 * count))
  out:write(table.concat(samples))
  out:close()
end

local sounds = {
  wood = {seconds = 0.2, peak = 0.8, wave = struck({{140, 1, 30}, {310, 0.7, 42}, {590, 0.35, 60}}, 0.8, 90)},
  stone = {seconds = 0.18, peak = 0.7, wave = struck({{95, 0.9, 35}, {830, 0.3, 90}, {1480, 0.2, 120}}, 0.5, 55)},
  metal = {seconds = 0.5, peak = 0.55, wave = struck({{410, 1, 10}, {1090, 0.7, 13}, {1730, 0.5, 17}, {2890, 0.3, 24}}, 0.3, 200)},
  ice = {seconds = 0.2, peak = 0.45, wave = struck({{1650, 1, 34}, {2940, 0.7, 44}, {4420, 0.4, 60}}, 0.1, 140)},
  rubber = {seconds = 0.16, peak = 0.7, wave = glide(190, 80, 0.16)},
  jump = {seconds = 0.17, peak = 0.3, wave = glide(260, 640, 0.17)},
  land = {seconds = 0.11, peak = 0.35, wave = struck({{80, 1, 40}}, 0.9, 45)},
  hurt = {seconds = 0.36, peak = 0.4, wave = glide(520, 90, 0.36)},
  stomp = {seconds = 0.14, peak = 0.5, wave = glide(420, 110, 0.14)},
  coin = {seconds = 0.34, peak = 0.32, wave = chime({84, 91}, 0.06, 14)},
  checkpoint = {seconds = 0.6, peak = 0.35, wave = chime({72, 76, 79}, 0.08, 9)},
  goal = {seconds = 1.3, peak = 0.45, wave = chime({67, 72, 76, 79, 84, 88}, 0.1, 5)},
  switch = {seconds = 0.09, peak = 0.45, wave = struck({{720, 1, 70}, {1500, 0.5, 110}}, 0.3, 220)},
  launch = {seconds = 0.3, peak = 0.5, wave = whoosh()},
  explosion = {seconds = 0.9, peak = 0.9, wave = struck({{52, 1.5, 6}}, 0.93, 5.5)},
  crash = {seconds = 0.5, peak = 0.8, wave = struck({{110, 0.8, 16}, {370, 0.4, 22}}, 0.55, 10)},
  engine = {seconds = 0.5, peak = 0.2, wave = engine, loops = true},
  tune = {seconds = 32 * beat, peak = 0.5, wave = tune(), loops = true},
}

local folder = assert(arg[1], "usage: lua5.4 make_sounds.lua FOLDER")
for name, sound in pairs(sounds) do writeWav(folder .. "/" .. name .. ".wav", sound) end
