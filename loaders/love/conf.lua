function love.conf(settings)
  settings.version = "11.4"
  settings.window.resizable = true
end
