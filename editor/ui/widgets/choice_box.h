#pragma once

#include "engine/model/world/physics_block.h"

#include <QComboBox>

namespace orb {

/// A drop-down list that neither the wheel nor a tool's key changes by accident.
class ChoiceBox : public QComboBox {
public:
    ChoiceBox();

    /// Lists the Materials, each with its name as data, after an item labelled `none` with blank data.
    void listMaterials(const PhysicsBlock& physics, const QString& none);

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
};

} // namespace orb
