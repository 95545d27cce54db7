#include "engine/offscreen/offscreen_renderer.h"
#include "engine/xml/world_reader.h"

#include <QElapsedTimer>
#include <QImage>
#include <QTemporaryDir>

// Times a frame of 10,000 Sprites that alternate among a number of textures, and one of 10,000 particles.
namespace orb {

namespace {

constexpr int mostTextures = 50;

World worldWith(int textures) {
    std::string xml = R"(<World Resolution="1600 900"><Layer><WorldSpace Position="800 450"><StaticBody>)";
    for (int i = 0; i < 10'000; ++i) {
        xml += fmt::format(R"(<Sprite Position="{} {}" Size="16 16" Rotation="{}" Texture="{}.png"/>)",
                           i % 133 * 12, i / 133 * 12, i % 90, i % textures);
    }
    return *readWorld(xml + "</StaticBody></WorldSpace></Layer></World>").world;
}

/// The median, once the textures are loaded.
double millisecondsPerFrame(const World& world, const Assets& assets) {
    const OffscreenRenderer renderer = OffscreenRenderer::create().value();
    std::array<double, 31> times{};
    for (double& time : times) {
        QElapsedTimer timer;
        timer.start();
        renderer->draw(gameScene(world, assets, world.settings.resolution));
        time = static_cast<double>(timer.nsecsElapsed()) / 1e6;
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

void compareTextures(int side) {
    const QTemporaryDir folder;
    for (int i = 0; i < mostTextures; ++i) {
        QImage image(side, side, QImage::Format_RGB32);
        image.fill(QColor::fromHsv(i * 7, 200, 230));
        image.save(folder.filePath(QString("%1.png").arg(i)));
    }
    const Assets assets{folder.path().toStdString(), {}};
    const double one = millisecondsPerFrame(worldWith(1), assets);
    const double many = millisecondsPerFrame(worldWith(mostTextures), assets);
    fmt::print("textures of {:>4} texels: one {:.1f} ms, fifty {:.1f} ms, ratio {:.2f}\n", side, one, many,
               many / one);
}

void compareParticles() {
    const QTemporaryDir folder;
    QImage image(64, 64, QImage::Format_RGB32);
    image.fill(Qt::white);
    image.save(folder.filePath("0.png"));
    const Assets assets{folder.path().toStdString(), {}};
    const World emitting =
        *readWorld(R"(<World Resolution="1600 900"><Layer><WorldSpace Position="800 450"><StaticBody>
        <Sprite Position="800 450" Size="1 1"><Emitter Name="a" Rate="10000" Area="1600 900" Speed="9" Spin="90" Variety="0" Texture="0.png"/></Sprite>
        </StaticBody></WorldSpace></Layer></World>)")
             .world;
    const double sprites = millisecondsPerFrame(worldWith(1), assets);
    const double particles = millisecondsPerFrame(emitting, assets);
    fmt::print("10,000 Sprites {:.1f} ms, 10,000 particles {:.1f} ms, ratio {:.2f}\n", sprites, particles,
               particles / sprites);
}

} // namespace

} // namespace orb

int main() {
    for (const int side : {64, 512, 1024}) {
        orb::compareTextures(side);
    }
    orb::compareParticles();
}
