-- For each Type of JointDef, a function that makes LÖVE's joints. The first joint is the Joint itself.
local physics = love.physics

---@type table<string, fun(link: orbsmith.Link, def: orbsmith.Node, a: love.Body, b: love.Body, x1: number, y1: number, x2: number, y2: number): love.Joint, ...>
local makers = {}

function makers.Distance(_, def, a, b, x1, y1, x2, y2)
  if def.Hertz == 0 and def.Min ~= def.Max then
    return physics.newRopeJoint(a, b, x1, y1, x2, y2, def.Max, def.Collide)
  end
  local joint = physics.newDistanceJoint(a, b, x1, y1, x2, y2, def.Collide)
  joint:setLength(def.Length)
  joint:setFrequency(def.Hertz)
  joint:setDampingRatio(def.DampingRatio)
  return joint
end

function makers.Revolute(_, def, a, b, x1, y1, x2, y2)
  local joint = physics.newRevoluteJoint(a, b, x1, y1, x2, y2, def.Collide, math.rad(def.RestAngle))
  joint:setLimits(math.rad(def.Lower), math.rad(def.Upper))
  joint:setLimitsEnabled(def.Limited)
  joint:setMotorEnabled(def.MotorForce > 0)
  joint:setMotorSpeed(math.rad(def.MotorSpeed))
  joint:setMaxMotorTorque(def.MotorForce)
  return joint
end

function makers.Prismatic(_, def, a, b, x1, y1, x2, y2)
  local x, y = a:getWorldVector(unpack(def.Axis))
  local joint = physics.newPrismaticJoint(a, b, x1, y1, x2, y2, x, y, def.Collide, math.rad(def.RestAngle))
  joint:setLimits(def.Lower, def.Upper)
  joint:setLimitsEnabled(def.Limited)
  joint:setMotorEnabled(def.MotorForce > 0)
  joint:setMotorSpeed(def.MotorSpeed)
  joint:setMaxMotorForce(def.MotorForce)
  return joint
end

-- LÖVE's wheel has no limits. A rope from a point on its line, beyond the other limit, stands in for each.
function makers.Wheel(_, def, a, b, x1, y1, x2, y2)
  local x, y = a:getWorldVector(unpack(def.Axis))
  local joint = physics.newWheelJoint(a, b, x1, y1, x2, y2, x, y, def.Collide)
  joint:setSpringFrequency(def.Hertz)
  joint:setSpringDampingRatio(def.DampingRatio)
  joint:setMotorEnabled(def.MotorForce > 0)
  joint:setMotorSpeed(math.rad(def.MotorSpeed))
  joint:setMaxMotorTorque(def.MotorForce)
  local ropes, reach = {}, math.min(def.Upper - def.Lower + physics.getMeter(), 100 * physics.getMeter())
  for _, along in ipairs({def.Upper - reach, def.Lower + reach}) do
    ropes[#ropes + 1] = math.abs(along) < 1e6 and physics.newRopeJoint(a, b, x1 + x * along, y1 + y * along, x2, y2, reach, def.Collide) or nil
  end
  return joint, unpack(ropes)
end

function makers.Weld(_, def, a, b, x1, y1, x2, y2)
  local joint = physics.newWeldJoint(a, b, x1, y1, x2, y2, def.Collide, math.rad(def.RestAngle))
  joint:setFrequency(def.Hertz)
  joint:setDampingRatio(def.DampingRatio)
  return joint
end

function makers.Motor(_, def, a, b)
  local joint = physics.newMotorJoint(a, b, def.Correction, def.Collide)
  joint:setLinearOffset(unpack(def.Offset))
  joint:setAngularOffset(math.rad(def.RestAngle))
  joint:setMaxForce(def.MotorForce)
  joint:setMaxTorque(def.MotorTorque)
  return joint
end

function makers.Friction(_, def, a, b, x1, y1, x2, y2)
  local joint = physics.newFrictionJoint(a, b, x1, y1, x2, y2, def.Collide)
  joint:setMaxForce(def.MotorForce)
  joint:setMaxTorque(def.MotorTorque)
  return joint
end

-- This exerts nothing, but keeps the Bodies from colliding, and has them sleep and wake together. The Link adds the rope.
function makers.Pulley(_, def, a, b, x1, y1, x2, y2)
  return physics.newFrictionJoint(a, b, x1, y1, x2, y2, def.Collide)
end

-- Box2D's gear only copies from its axles, so they are made for that alone. Idle joints keep the carriers in its island.
function makers.Gear(link, def, a, b)
  local axles, idlers = {}, {}
  for i, side in ipairs({{a, def.CarrierA, def.RailA}, {b, def.CarrierB, def.RailB}}) do
    local body, carrier, railX, railY = side[1], link.layer.actorsById[side[2]], unpack(side[3])
    local x, y = body:getPosition()
    link.carriers[carrier] = true
    axles[i] = (railX ~= 0 or railY ~= 0) and physics.newPrismaticJoint(carrier.body, body, x, y, railX, railY, true)
      or physics.newRevoluteJoint(carrier.body, body, x, y, true)
    idlers[i] = physics.newFrictionJoint(carrier.body, body, x, y, true)
  end
  local gear = physics.newGearJoint(axles[2], axles[1], def.Ratio, def.Collide)
  axles[1]:destroy()
  axles[2]:destroy()
  return gear, unpack(idlers)
end

return makers
