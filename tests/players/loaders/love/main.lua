-- Plays each level of an export for two seconds, and prints a line of JSON on each Thing.
local function jsonOf(value)
  if type(value) == "table" then
    local members = {}
    for key, each in pairs(value) do
      members[#members + 1] = jsonOf(key) .. ":" .. jsonOf(each)
    end
    return "{" .. table.concat(members, ",") .. "}"
  elseif type(value) == "string" then
    return '"' .. value:gsub('[%c"\\]', function(letter) return ("\\u%04x"):format(letter:byte()) end) .. '"'
  end
  return tostring(value)
end

function love.errorhandler(message)
  io.stderr:write(debug.traceback(message), "\n")
  os.exit(1)
end

function love.load()
  local orbsmith = require("orbsmith")
  for _, file in ipairs(orbsmith.readJson("levels.json")) do
    local level, broken = orbsmith.load(file), {}
    level.onBreak = function(thing) broken[thing] = true end
    level.onSubstep = function()
      for _, thing in ipairs(level.things) do
        if thing.name == "doomed" then
          level:destroy(thing)
        elseif thing.name == "pushed" then
          thing.body:applyForce(500, 0)
        end
      end
    end
    local own = file == "hosting.flat.json" and love.physics.newBody(level.layers[1].world, 300, 300, "dynamic")
    if own then
      love.physics.newFixture(own, love.physics.newCircleShape(10), 1)
    end
    for _ = 1, 2 / level.stepSeconds + 0.5 do
      level:step()
    end
    if own then
      print(jsonOf({file = file, name = "own", y = own:getY()}))
    end
    for _, thing in ipairs(level.things) do
      local x, y = unpack(thing:isGone() and {0, 0} or {thing:getPosition()})
      print(jsonOf({
        file = file, tag = thing.tag, id = thing.id, name = thing.name, isGone = thing:isGone(), broke = broken[thing] == true, x = x, y = y,
        isFound = level:find(thing.name) == thing, members = #thing.members, properties = thing.properties,
      }))
    end
  end
  love.event.quit()
end
