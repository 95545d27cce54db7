-- OnLoad of a Manual Body, which goes to and fro by its properties Travel and Seconds.
return function(self)
  local travel, seconds = self.Properties.Travel, self.Properties.Seconds
  while true do
    orb.pause(1)
    self.Velocity = travel / seconds
    orb.pause(seconds)
    self.Velocity = {0, 0}
    travel = -travel
  end
end
