-- OnCollide of the slime's mouth.
return function(self, other)
  if other.Parent.Name == "Ball" then
    other.Parent:release()
    orb.find("Banner").Text = "Delicious!"
  end
end
