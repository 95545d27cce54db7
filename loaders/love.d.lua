---@meta
-- What LÖVE 11 has, and the language server's definitions of it lack.

---@class love.Contact
---@field setTangentSpeed fun(self: love.Contact, metresPerSecond: number)

---@class love.MotorJoint
---@field setMaxForce fun(self: love.MotorJoint, force: number)
---@field setMaxTorque fun(self: love.MotorJoint, torque: number)

---@class love.PrismaticJoint
---@field setLimitsEnabled fun(self: love.PrismaticJoint, isOn: boolean)
