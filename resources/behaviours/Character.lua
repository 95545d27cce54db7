local common = require("behaviours.lib.common")
local ladders = require("behaviours.lib.ladders")
local walking = require("behaviours.lib.walking")

local Character = orb.behaviour{
  help = "The player of a platform game. It runs with left and right, jumps with jump, climbs with up, and drops " ..
    "through a OneWay ledge with down. With no gravity, it walks in all four directions.",
  on = "Body",
  signals = {"Jumped", "Landed", "Hurt"},
  {"Speed", 300, unit = "px/s", min = 0, max = 5000, help = "How fast it runs."},
  {"JumpHeight", 150, unit = "px", min = 0, handle = "jump", help = "How high a held jump goes. A tap goes less high."},
  {"AirJumps", 0, type = "Integer", min = 0, max = 100, help = "How many more times it can jump before it lands."},
  {"WallJump", false, help = "It slides slowly down a wall that it presses against, and can jump off it."},
  {"Acceleration", 3600, unit = "px/s²", min = 1, advanced = true, help = "How quickly it starts, stops and turns."},
  {"ClimbSpeed", 180, unit = "px/s", min = 0, max = 5000, advanced = true, help = "How fast it climbs a ladder."},
  {"MaxSlope", 50, unit = "°", min = 0, max = 80, advanced = true, help = "Anything steeper is a wall."},
  {"StepHeight", 8, unit = "px", min = 0, advanced = true, help = "It walks up a step of this height."},
  {"Grace", 0.1, unit = "s", min = 0, advanced = true, help = "A jump may be pressed this much too early or too late."},
  {"FallLimit", 1500, unit = "px", min = 0, advanced = true, help = "It is sent back after a fall this far into nothing."},
  {"JumpSound", "sounds/jump.wav", type = "Sound", advanced = true, help = "Plays at each jump."},
  {"LandSound", "sounds/land.wav", type = "Sound", advanced = true, help = "Plays when it lands from a height."},
  {"HurtSound", "sounds/hurt.wav", type = "Sound", advanced = true, help = "Plays when it is sent back."},
}

---@class Controls
---@field across integer From -1 at the left to 1 at the right.
---@field down integer From -1 up to 1 down.
---@field holdsJump boolean

---@type Controls
local noControls = {across = 0, down = 0, holdsJump = false}

function Character:OnLoad()
  walking.prepare(self.Element)
  self.face = common.facer(self.Element, 1)
  self.home = self.Element.Position
  self:forgetMotion()
end

---@param dt number
function Character:OnLateUpdate(dt)
  if orb.pressed("jump") then self.pressedAt = orb.time() end
  self:step({across = common.axis("left", "right"), down = common.axis("up", "down"), holdsJump = orb.held("jump")}, dt)
end

---@param dt number
function Character:OnIdle(dt)
  self:step(noControls, dt)
end

function Character:OnLeaveBounds()
  self:sendBack()
end

---A Checkpoint calls this with the point that the feet should come back to.
---@param point Vector
function Character:setHome(point)
  local body = self.Element
  self.home = point - orb.vec(0, body:bounds().bottom - body.Position.y + 1)
end

function Character:sendBack()
  local body = self.Element
  if self.sentBackAt == orb.time() then return end
  self.sentBackAt = orb.time()
  common.play(self.HurtSound)
  body:emit("Hurt")
  body:signal("Hurt")
  body.Position, body.Velocity, body.Enabled = self.home, {0, 0}, true
  self:forgetMotion()
end

---Throws it up by a part of its JumpHeight, as after a stomp.
---@param share number
function Character:bounce(share)
  local body = self.Element
  self.isGrounded, self.isClimbing, self.canCutJump, self.stoodAt = false, false, false, -math.huge
  self.sent = orb.vec(body.Velocity.x, -math.sqrt(2 * math.max(self:gravity().y, 0) * self.JumpHeight * share))
  walking.setVelocity(body, self.sent)
end

function Character:forgetMotion()
  self.run = 0 -- Its own speed, in px/s.
  self.carried = orb.vec(0, 0) -- The velocity of the ground that it last stood on.
  self.sent = self.Element.Velocity -- The velocity that the last step gave it.
  self.stoodAt, self.pressedAt, self.dropsUntil, self.steersFrom = -math.huge, -math.huge, -math.huge, -math.huge
  self.lastFloor = self.Element.Position.y
  self.airJumpsLeft = self.AirJumps
  self.isGrounded, self.isClimbing, self.canCutJump = false, false, false
end

---@return Vector
function Character:gravity()
  return common.gravityAt(self.Element) * self.Element.GravityScale
end

---@param controls Controls
---@param dt number
function Character:step(controls, dt)
  local body = self.Element
  if not body.Enabled or not common.isLoose(body) then return end
  self.face(controls.across)
  if self:gravity():length() == 0 then return self:walkFreely(controls) end

  local ground, walls = self:findGround(controls, dt)
  self:noteGround(ground)
  self:steer(controls, ground, walls, dt)
  self.isClimbing = self:holdsLadder(controls, ground)
  if ground and ground.shape.OneWay and controls.down > 0 then self.dropsUntil = orb.time() + 0.15 end
  local drops = orb.time() < self.dropsUntil or (self.isClimbing and controls.down > 0)
  if body.DropsThrough ~= drops then body.DropsThrough = drops end

  if self:tryJump(walls, dt) then
    common.playFirstClip(body, "jump", "idle")
  elseif self.isClimbing then
    self:climb(controls)
  elseif ground then
    self.sent = walking.walk(body, ground, self.run, dt)
    common.playFirstClip(body, controls.across ~= 0 and "run" or "idle", "idle")
  else
    self:fly(controls, walls)
  end
end

---@param controls Controls
function Character:walkFreely(controls)
  local way = orb.vec(controls.across, controls.down):normalized()
  walking.setVelocity(self.Element, way * self.Speed)
  common.playFirstClip(self.Element, way:length() > 0 and "run" or "idle", "idle")
end

---@param controls Controls
---@param dt number
---@return Footing?, table<integer, Contact>
function Character:findGround(controls, dt)
  local body = self.Element
  local ground, walls = walking.feel(body, self.MaxSlope, controls.across)
  for side = -1, 1, 2 do
    if walls[side] and common.isLoose(walls[side].shape.Parent) then walls[side] = nil end -- It pushes that.
  end
  -- Only a jump or a hard push from below parts it from the ground, and not a crest.
  local isThrown = self.sent.y - body.Velocity.y > self.Speed + math.abs(self.carried.y) + 50
  if self.isGrounded and not isThrown then
    return ground or walking.groundJustBelow(body, 4 + 2.4 * math.abs(self.run) * dt, self.MaxSlope), walls
  end
  local isLeaving = ground and (body.Velocity - walking.velocityOf(ground)):dot(ground.normal) < -20
  return not isLeaving and ground or nil, walls
end

---@param ground Footing?
function Character:noteGround(ground)
  local body = self.Element
  if ground and not self.isGrounded and self.sent.y > 200 then
    common.play(self.LandSound)
    body:emit("Dust")
    body:signal("Landed", ground.shape)
  end
  self.isGrounded = ground ~= nil
  if ground or self.isClimbing then
    self.carried = ground and walking.velocityOf(ground) or orb.vec(0, 0)
    self.stoodAt, self.lastFloor = orb.time(), body.Position.y
    self.airJumpsLeft, self.canCutJump = self.AirJumps, false
  end
end

---Sets its own speed across.
---@param controls Controls
---@param ground Footing?
---@param walls table<integer, Contact>
---@param dt number
function Character:steer(controls, ground, walls, dt)
  local body = self.Element
  if not ground then self.run = self.run + body.Velocity.x - self.sent.x end -- In the air, a push counts.
  if orb.time() >= self.steersFrom then
    self.run = common.approach(self.run, controls.across * self.Speed, self.Acceleration * dt)
  end
  local side = common.sign(self.run + (ground and 0 or self.carried.x))
  if not walls[side] then return end
  local box = body:bounds()
  local step = ground and walking.groundAt(body, side > 0 and box.right + 2 or box.left - 2, self.StepHeight + 1, 0, self.MaxSlope)
  if step then
    body:move(side, step.gap - 0.5)
  else
    self.run, self.carried = 0, orb.vec(0, self.carried.y)
  end
end

---@param controls Controls
---@param ground Footing?
---@return boolean
function Character:holdsLadder(controls, ground)
  local body = self.Element
  if not self.isClimbing and (controls.down == 0 or (self.canCutJump and body.Velocity.y < 0)) then return false end
  local x, feet = body.Position.x, body:bounds().bottom
  local isBelow, isHere = ladders.isAt(body.Space, x, feet + 8), ladders.isAt(body.Space, x, body.Position.y)
  if ground then
    return (controls.down < 0 and isHere) or (controls.down > 0 and isBelow and ground.shape.OneWay)
  end
  return isHere or (isBelow and (self.isClimbing or controls.down > 0)) or ladders.isAt(body.Space, x, feet - 1)
end

---@param controls Controls
function Character:climb(controls)
  local body = self.Element
  local x = body.Position.x
  local isAtTop = not ladders.isAt(body.Space, x, body:bounds().bottom + 1) and not ladders.isAt(body.Space, x, body.Position.y)
  local rising = isAtTop and math.max(controls.down, 0) or controls.down
  self.isGrounded = false
  self.sent = orb.vec(self.run, rising * self.ClimbSpeed)
  walking.setVelocity(body, self.sent)
  body:applyForce(self:gravity() * -body.Mass)
  common.playFirstClip(body, rising ~= 0 and "climb" or "idle", "run", "idle")
end

---@param walls table<integer, Contact>
---@param dt number
---@return boolean
function Character:tryJump(walls, dt)
  local body, now = self.Element, orb.time()
  if now - self.pressedAt > self.Grace or self.JumpHeight == 0 then return false end
  local away = self.WallJump and (walls[1] and -1 or walls[-1] and 1)
  local lift = 0
  if now - self.stoodAt <= self.Grace then
    lift = math.min(self.carried.y, 0)
  elseif away then
    self.run, self.carried, self.steersFrom = away * self.Speed, orb.vec(0, 0), now + 0.15
  elseif self.airJumpsLeft > 0 and self.pressedAt == now then
    self.airJumpsLeft = self.airJumpsLeft - 1
  else
    return false
  end
  -- Each step slows it before it moves, which would cost half a step of gravity.
  local gravity = math.max(self:gravity().y, 0)
  self.sent = orb.vec(self.run + self.carried.x, lift - math.sqrt(2 * gravity * self.JumpHeight) - gravity * dt / 2)
  walking.setVelocity(body, self.sent)
  self.stoodAt, self.pressedAt = -math.huge, -math.huge
  self.isGrounded, self.isClimbing, self.canCutJump = false, false, true
  common.play(self.JumpSound)
  body:emit("Dust")
  body:signal("Jumped")
  return true
end

---@param controls Controls
---@param walls table<integer, Contact>
function Character:fly(controls, walls)
  local body = self.Element
  local fall = body.Velocity.y
  if self.canCutJump and not controls.holdsJump and fall < 0 then
    fall, self.canCutJump = fall * 0.45, false
  end
  if self.WallJump and walls[controls.across] then fall = math.min(fall, self.Speed / 2) end
  self.sent = orb.vec(self.run + self.carried.x, fall)
  walking.setVelocity(body, self.sent)
  common.playFirstClip(body, fall < 0 and "jump" or "fall", "jump", "idle")

  local place = body.Position
  if place.y - self.lastFloor > self.FallLimit then
    if body:probe(place, place + orb.vec(0, 4 * self.FallLimit)) then self.lastFloor = place.y else self:sendBack() end
  end
end

return Character
