// SPDX-License-Identifier: MIT
#include "app/studio/common/chart_view.h"

#include "app/services/reports/csv.h"
#include "app/services/reports/svg.h"
#include "app/services/saving.h"
#include "app/studio/common/background_job.h"
#include "app/studio/common/chart_overlay.h"
#include "app/studio/common/theme.h"
#include "app/studio/common/widgets.h"

#include <QAreaSeries>
#include <QBuffer>
#include <QChartView>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QMenu>
#include <QScatterSeries>
#include <QToolTip>
#include <QValueAxis>

namespace netdojo {
namespace {

constexpr int kShortestDrag = 6;

QList<QPointF> toQt(const std::vector<Point>& points)
{
    QList<QPointF> result;
    result.reserve(std::ssize(points));
    for (const Point& point : points) {
        result.emplace_back(point.x, point.y);
    }
    return result;
}

void applyAxis(QValueAxis* target, const Axis& axis)
{
    target->setTickType(QValueAxis::TicksFixed);
    target->setRange(axis.low, axis.high);
    target->setTickInterval(axis.step);
    target->setTickType(QValueAxis::TicksDynamic);
}

} // namespace

class ChartView::Plot : public QChartView
{
public:
    explicit Plot(ChartView* owner) : QChartView(owner), m_owner(owner)
    {
        setFrameShape(NoFrame);
        setRenderHint(QPainter::Antialiasing);
        setMouseTracking(true);
        setAcceptDrops(false);
        setMinimumSize(1, 1);
        chart()->legend()->hide();
        chart()->setBackgroundVisible(false);
        chart()->layout()->setContentsMargins(0, 0, 0, 0);
        chart()->setMargins({});
        chart()->addAxis(m_x, Qt::AlignBottom);
        chart()->addAxis(m_y, Qt::AlignLeft);
        for (QValueAxis* axis : {m_x, m_y}) {
            axis->setLineVisible(false);
            axis->setLabelsVisible(false);
        }
    }

    void setModel(const Chart& model, bool restyle)
    {
        const auto sameLook = [](const Series& left, const Series& right) {
            return left.kind == right.kind && left.style == right.style;
        };
        restyle = restyle || !std::ranges::equal(model.series, overlay.chart.series, sameLook);
        if (model.xEnd != overlay.chart.xEnd) {
            zoom.reset();
        }
        overlay.chart = model;
        if (restyle) {
            chart()->removeAllSeries();
            m_feeds.clear();
            std::ranges::for_each(model.series, [this](const Series& series) { addSeries(series); });
            m_x->setGridLineColor(theme().line);
            m_y->setGridLineColor(theme().line);
        }
        arrange();
        for (std::size_t index = 0; index < m_feeds.size(); ++index) {
            m_feeds[index](overlay.chart.series[index]);
        }
    }

    void arrange()
    {
        overlay.arrange(viewport()->size(), fontMetrics(), zoom);
        chart()->setPlotArea(overlay.area);
        applyAxis(m_x, overlay.x);
        applyAxis(m_y, overlay.y);
        m_x->setGridLineVisible(!overlay.chart.rows.empty());
        m_y->setGridLineVisible(overlay.chart.rows.empty());
        viewport()->update();
    }

    ChartOverlay overlay;
    std::optional<Interval> zoom;

protected:
    void drawBackground(QPainter* painter, const QRectF& area) override
    {
        painter->fillRect(area, theme().surface);
        overlay.paintBelow(*painter);
    }

    void drawForeground(QPainter* painter, const QRectF& /*area*/) override
    {
        painter->setFont(font());
        overlay.paintAbove(*painter);
    }

    void resizeEvent(QResizeEvent* event) override
    {
        QChartView::resizeEvent(event);
        arrange();
    }

    void changeEvent(QEvent* event) override
    {
        QChartView::changeEvent(event);
        if (event->type() == QEvent::PaletteChange && m_dark != theme().dark) {
            m_dark = theme().dark;
            setModel(Chart(overlay.chart), true);
        }
    }

    void mousePressEvent(QMouseEvent* event) override
    {
        if (event->button() == Qt::LeftButton) {
            overlay.drag = {event->position().x(), event->position().x()};
        }
    }

    void mouseMoveEvent(QMouseEvent* event) override
    {
        if (overlay.drag) {
            overlay.drag->high = event->position().x();
            viewport()->update();
        } else {
            QToolTip::showText(event->globalPosition().toPoint(), plainToolTip(overlay.hoverText(event->position())),
                               this);
        }
    }

    void mouseReleaseEvent(QMouseEvent* /*event*/) override
    {
        const auto drag = std::exchange(overlay.drag, std::nullopt);
        if (!drag) {
            return;
        }
        const double from = overlay.valueAt(std::min(drag->low, drag->high));
        const double to = overlay.valueAt(std::max(drag->low, drag->high));
        if (std::abs(drag->high - drag->low) < kShortestDrag || to - from < 1e-6) {
            Q_EMIT m_owner->picked(from);
        } else {
            m_owner->zoomTo(Interval{from, to});
        }
        viewport()->update();
    }

    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override { m_owner->zoomTo({}); }
    void contextMenuEvent(QContextMenuEvent* event) override { event->ignore(); }
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }

private:
    template <class Kind>
    Kind* attach(Kind* series, const QPen& pen)
    {
        chart()->addSeries(series);
        series->attachAxis(m_x);
        series->attachAxis(m_y);
        series->setPen(pen);
        return series;
    }

    QScatterSeries* addDots(const QColor& colour, double size)
    {
        auto* dots = attach(new QScatterSeries, Qt::NoPen);
        dots->setColor(colour);
        dots->setMarkerSize(size);
        return dots;
    }

    // Series are filled with replace(): one append() costs as much as replacing them all.
    void addSeries(const Series& look)
    {
        const QColor colour = theme().colour(look.style);
        if (look.kind == Series::Kind::Dots) {
            m_feeds.emplace_back([dots = addDots(withOpacity(colour, 0.4), 4.5)](const Series& series) {
                dots->replace(toQt(series.points));
            });
        } else if (look.kind == Series::Kind::Estimate) {
            auto* bar = attach(new QLineSeries, QPen(colour, 3));
            m_feeds.emplace_back([bar, dot = addDots(colour, 10)](const Series& series) {
                bar->replace(toQt(series.points));
                dot->replace(toQt({series.points[1]}));
            });
        } else {
            auto* band = new QAreaSeries;
            band->setUpperSeries(new QLineSeries(band));
            band->setLowerSeries(new QLineSeries(band));
            attach(band, Qt::NoPen)->setBrush(withOpacity(colour, 0.18));
            m_feeds.emplace_back([band, line = attach(new QLineSeries, theme().pen(look.style))](const Series& series) {
                band->upperSeries()->replace(toQt(series.high));
                band->lowerSeries()->replace(toQt(series.low));
                band->setVisible(!series.low.empty());
                line->replace(toQt(series.points));
            });
        }
    }

    ChartView* m_owner;
    QValueAxis* m_x = new QValueAxis;
    QValueAxis* m_y = new QValueAxis;
    std::vector<std::function<void(const Series&)>> m_feeds;
    bool m_dark = theme().dark;
};

ChartView::ChartView(QWidget* parent) : QWidget(parent), m_plot(new Plot(this))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_plot);
    m_plot->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ChartView::setChart(const Chart& chart)
{
    m_plot->setAccessibleName(qstr(chart.title));
    m_plot->setModel(chart, false);
}

const Chart& ChartView::chart() const
{
    return m_plot->overlay.chart;
}

void ChartView::setCursorAt(std::optional<double> x, bool veilFuture)
{
    m_plot->overlay.cursor = x;
    m_plot->overlay.veilFuture = veilFuture;
    m_plot->viewport()->update();
}

void ChartView::setAxisLabelled(bool labelled)
{
    m_plot->overlay.axisLabelled = labelled;
    m_plot->arrange();
}

void ChartView::setShadeName(const QString& name)
{
    m_plot->overlay.shadeName = name;
}

void ChartView::zoomTo(std::optional<Interval> range)
{
    if (m_plot->zoom != range) {
        m_plot->zoom = range;
        m_plot->arrange();
        Q_EMIT zoomed(range);
    }
}

void ChartView::contextMenuEvent(QContextMenuEvent* event)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Zoom out"), this, [this] { zoomTo({}); })->setEnabled(m_plot->zoom.has_value());
    menu->addAction(tr("Save chart…"), this, [this] {
        askSavePath(this, tr("Save chart"), "chart.png",
                    {tr("PNG image (*.png)"), tr("SVG drawing (*.svg)"), tr("CSV table (*.csv)")},
                    [this](const Path& path) { save(path); });
    });
    menu->popup(event->globalPos());
}

void ChartView::save(const Path& path)
{
    constexpr int kScale = 2;
    QImage image(size() * kScale, QImage::Format_RGB32);
    image.setDevicePixelRatio(kScale);
    render(&image);

    auto* job = new BackgroundJob(this);
    connect(job, &BackgroundJob::failed, this,
            [this](const QString& message) { showProblem(this, tr("Save chart"), message); });
    job->start(
        [path, image, model = chart()](const Control&) {
            const auto format =
                choose(netdojo::tr("chart format"), fromPath(path.extension()), {".png", ".svg", ".csv"});
            QBuffer png;
            image.save(&png, "PNG");
            saveFile(path, std::array{png.data().toStdString(), renderSvg(model).markup, renderCsv(model)}[format]);
        },
        [job] { job->deleteLater(); });
}

} // namespace netdojo
