// SPDX-License-Identifier: MIT
#pragma once

#include <QObject>

namespace netdojo {

/// Makes Tab follow the layout in every window. Qt follows the order in which widgets were made, and ours come and go.
class TabOrder : public QObject
{
    Q_OBJECT

public:
    explicit TabOrder(QObject* parent);

protected:
    bool eventFilter(QObject* target, QEvent* event) override;
};

} // namespace netdojo
