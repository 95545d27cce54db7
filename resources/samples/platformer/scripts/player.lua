-- OnUpdate of the player. Change a number and save while playing to feel the difference.
local runSpeed = 300 -- px/s
local jumpSpeed = 680 -- px/s
local grace = 0.1 -- s by which a jump may be pressed too early or too late

local stoodAt, pressedAt = -math.huge, -math.huge
local wasPressed = false

local function held(one, other)
  return orb.keyDown(one) or orb.keyDown(other)
end

local function groundUnder(body)
  for _, contact in ipairs(body:contacts()) do
    if contact.normal.y > 0.6 then return contact.shape.Parent end
  end
end

local function animate(sprite, direction, isStanding)
  if direction ~= 0 then sprite.FlipHorizontal = direction < 0 end
  sprite.FrameRate = (isStanding and direction ~= 0) and 12 or 0
  sprite.Frame = isStanding and 0 or 1
end

return function(self, dt)
  local now = orb.time()
  local ground = groundUnder(self)
  local carried = ground and ground.Velocity or orb.vec(0, 0)
  local direction = (held("Right", "D") and 1 or 0) - (held("Left", "A") and 1 or 0)
  local isPressed = held("Space", "Up")
  local fall = self.Velocity.y

  if ground and fall > carried.y - 50 then stoodAt = now end
  if isPressed and not wasPressed then pressedAt = now end
  if now - stoodAt <= grace and now - pressedAt <= grace then
    fall = math.min(carried.y, 0) - jumpSpeed
    stoodAt, pressedAt = -math.huge, -math.huge
  elseif wasPressed and not isPressed and fall < 0 and not ground then
    fall = fall / 2 -- A tap makes a lower jump.
  end
  wasPressed = isPressed

  self.Velocity = {carried.x + direction * runSpeed, fall}
  animate(orb.find("Hero"), direction, ground ~= nil)
end
