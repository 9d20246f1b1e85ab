// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/runs/run.h"

#include <QScrollArea>

class QHBoxLayout;

namespace netdojo {

/// A headline tile per run.
class ScoreTiles : public QScrollArea
{
    Q_OBJECT

public:
    ScoreTiles();
    void setRuns(const Runs& runs);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class Tile;

    void fitHeight();

    QHBoxLayout* m_row;
    std::vector<Tile*> m_tiles;
};

} // namespace netdojo
