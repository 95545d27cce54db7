local common = require("behaviours.lib.common")
local walking = require("behaviours.lib.walking")

local Patrol = orb.behaviour{
  help = "An enemy that walks, and turns at walls and edges. It sends back a player who runs into it.",
  on = "Body",
  signals = {"Turned", "Stomped"},
  {"Speed", 80, unit = "px/s", min = 0, max = 5000, help = "How fast it walks."},
  {"Direction", "Left", choices = {"Left", "Right"}, help = "The way that it walks first. Its picture should face that way."},
  {"TurnsAtEdges", true, label = "Turns at Edges", help = "Off, it walks over them and falls."},
  {"Hurts", true, help = "It sends back a player who touches it from the side or from below."},
  {"Stompable", true, help = "A Character who lands on it bounces off, and it is gone."},
  {"Sound", "sounds/stomp.wav", type = "Sound", help = "Plays when it is stomped."},
}

local maxSlope = 50

function Patrol:OnLoad()
  walking.prepare(self.Element)
  self.direction = self.Direction == "Left" and -1 or 1
  self.face = common.facer(self.Element, self.direction)
  self.turnedAt = -math.huge
end

---@param dt number
function Patrol:OnLateUpdate(dt)
  self:walk(self.Speed, dt)
end

---@param dt number
function Patrol:OnIdle(dt)
  self:walk(0, dt)
end

---@param speed number
---@param dt number
function Patrol:walk(speed, dt)
  local body = self.Element
  if not body.Enabled or not common.isLoose(body) then return end
  local ground, walls = walking.feel(body, maxSlope, self.direction)
  ground = ground or (self.isGrounded and walking.groundJustBelow(body, 4 + 2.4 * speed * dt, maxSlope)) or nil
  self.isGrounded = ground ~= nil
  if not ground then return common.playFirstClip(body, body.Velocity.y < 0 and "jump" or "fall", "idle") end

  local isBlocked = speed > 0 and (walls[self.direction] ~= nil or (self.TurnsAtEdges and self:isAtEdge()))
  if isBlocked and orb.time() - self.turnedAt > 0.2 then
    self.direction, self.turnedAt, isBlocked = -self.direction, orb.time(), false
    self.face(self.direction)
    body:signal("Turned")
  end
  walking.walk(body, ground, isBlocked and 0 or self.direction * speed, dt)
  common.playFirstClip(body, speed > 0 and "run" or "idle", "idle")
end

---@return boolean
function Patrol:isAtEdge()
  local box = self.Element:bounds()
  local ahead = self.direction > 0 and box.right + 1 or box.left - 1
  -- Going down the steepest slope, the ground ahead lies more than its own width lower.
  local reach = 1.25 * (box.right - box.left) + 4
  return self.Element:probe({ahead, box.top}, {ahead, box.bottom + reach}) == nil
end

---@param other Element
---@param contact Contact
function Patrol:OnCollide(other, contact)
  local body, player = self.Element, common.playerOf(other)
  if not player then return end
  if self.Stompable and player.Type == "Character" and contact.normal.y < -0.5 then
    player:bounce(orb.held("jump") and 1 or 0.5)
    common.play(self.Sound, body)
    body:emit()
    body:signal("Stomped", other)
    body:release()
  elseif self.Hurts then
    player:sendBack()
  end
end

return Patrol
