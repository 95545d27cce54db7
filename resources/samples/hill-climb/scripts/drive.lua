local topSpeed = 3000 -- °/s
local torque = 6500 -- kg·px²/s²

-- OnUpdate of the car. With no key held, it rolls freely.
return function(self)
  local direction = (orb.keyDown("Right") and 1 or 0) - (orb.keyDown("Left") and 1 or 0)
  for _, name in ipairs({"Back axle", "Front axle"}) do
    local axle = orb.find(name)
    axle.MotorSpeed = direction * topSpeed
    axle.MotorForce = direction ~= 0 and torque or 0
  end
  if orb.keyDown("R") or self.Position.y > 1100 then orb.loadWorld("worlds/hills.world.xml") end
end
