local topSpeed = 700 -- °/s
local torque = 36000 -- kg·px²/s²

-- OnUpdate of the car. With no key held, the motors brake gently.
return function(self)
  local direction = (orb.keyDown("Right") and 1 or 0) - (orb.keyDown("Left") and 1 or 0)
  for _, name in ipairs({"Back axle", "Front axle"}) do
    local axle = orb.find(name)
    axle.MotorSpeed = direction * topSpeed
    axle.MotorForce = direction ~= 0 and torque or torque / 2
  end
end
