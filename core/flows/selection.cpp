// SPDX-License-Identifier: MIT
#include "core/flows/selection.h"

#include "core/sim/random.h"

#include <numeric>

namespace netdojo::flows {
namespace {

constexpr double kTestShare = 0.3;
constexpr double kValidationShare = 0.15;
constexpr std::size_t kSmallestBlock = 25;
constexpr std::size_t kMostNamedLabels = 40;

enum class Part : std::uint8_t { Train, Test, All };

Strings splitFacts(const RecordingInfo& info, Part part, SplitBy by, Selection::Unit unit)
{
    if (!info.isLabelled()) {
        return {trLater("The log has no labels, so agents give verdicts and get no grade.")};
    }
    if (part != Part::Test) {
        return {trLater("This is not a held-out test: a policy trained on this import has seen the graded traffic.")};
    }
    Strings facts{
        by == SplitBy::Order
            ? trLater("The first 70% is for training, and the last 30% is graded.")
            : trLater(
                  "A random 70% is for training, and the other 30% is graded. Neighbouring flows are alike, so this flatters a trained policy.")};
    if (unit == Selection::Unit::Flow) {
        facts.push_back(trLater("{:.1f}% of the graded flows repeat a training flow's features.",
                                100 * info.repeats[static_cast<std::size_t>(by)]));
    }
    return facts;
}

Strings factsOf(const Task& task, const RecordingInfo& info, Part part, SplitBy by, Selection::Unit unit,
                std::size_t graded)
{
    Strings facts{
        trLater("Recorded traffic from {}: {} flows, with hash {}.", join(info.files), info.rows(), info.hash),
        unit == Selection::Unit::Flow
            ? trLater("{} flows are played, in {} blocks that serve as the seeds.", graded, task.blocks)
            : trLater(
                  "{} intervals of {:g} s are played, in {} blocks that serve as the seeds. Empty intervals are left out.",
                  graded, info.interval, task.blocks)};
    std::ranges::move(splitFacts(info, part, by, unit), std::back_inserter(facts));
    if (info.isLabelled() && info.count(LabelKind::Unlabelled) > 0) {
        facts.push_back(trLater("{} flows without a label are not graded.", info.count(LabelKind::Unlabelled)));
    }
    Strings lacking;
    for (const FeatureSpec& feature : task.description->columns) {
        if (!feature.available) {
            lacking.push_back(feature.name);
        }
    }
    if (!lacking.empty()) {
        facts.push_back(
            trLater("Unavailable, so rules that need them do not fire and prompts leave them out: {}.", join(lacking)));
    }
    return facts;
}

} // namespace

bool isTestUnit(std::size_t unit, std::size_t count, SplitBy by)
{
    return by == SplitBy::Order ? 10 * unit >= 7 * count : Random(unit).chance(kTestShare);
}

ParameterSpec lengthParameter()
{
    return {"ticks", trLater("Most ticks"),      1,
            100'000, ParameterSpec::Kind::Whole, trLater("Cuts each block short, as for a trial.")};
}

Selection::Selection(Task& task, const JsonObject& traffic, Unit unit, std::size_t unitsPerTick)
    : m_recording(openRecording(traffic.object("recording")))
{
    traffic.allowOnly({"recording", "split", "split_by"});
    const auto part = static_cast<Part>(netdojo::choose(tr("split"), traffic.text("split"), {"train", "test", "all"}));
    const auto by =
        static_cast<SplitBy>(netdojo::choose(tr("way to split"), traffic.text("split_by"), {"order", "random"}));
    const RecordingInfo& info = m_recording->info();

    const std::uint64_t count = unit == Unit::Flow ? info.playedRowCount() : info.intervals;
    for (std::uint32_t index = 0; index < count; ++index) {
        const bool isTest = isTestUnit(index, count, by);
        if (part == Part::All || isTest == (part == Part::Test)) {
            m_graded.push_back(index);
        }
        if (part == Part::All || !isTest) {
            (Random(index).at(1).chance(kValidationShare) ? m_validation : m_training).push_back(index);
        }
    }
    if (m_graded.empty() || m_training.size() + m_validation.size() == 0) {
        throw InputError(tr("The log is too short to split."));
    }
    m_training = m_training.empty() ? m_validation : m_training;
    m_validation = m_validation.empty() ? m_training : m_validation;

    m_blocks = std::clamp<std::size_t>(m_graded.size() / kSmallestBlock, 1, kMostBlocks);
    m_length =
        std::min((m_graded.size() + m_blocks - 1) / m_blocks, static_cast<std::size_t>(task.ticks) * unitsPerTick);
    task.ticks = static_cast<int>((m_length + unitsPerTick - 1) / unitsPerTick);
    task.blocks = m_blocks;
    task.graded = info.isLabelled();
    task.facts = factsOf(task, info, part, by, unit, std::min(m_graded.size(), m_blocks * m_length));
    if (!task.graded) {
        // An inspection would have no verdict to give.
        const auto inspect = std::ranges::find(task.description->actions, "INSPECT", &ActionSpec::name);
        if (inspect != task.description->actions.end()) {
            task.playedAs[static_cast<std::size_t>(inspect - task.description->actions.begin())] = inspect->fallback;
        }
    }
    nameSituations();
}

void Selection::nameSituations()
{
    const auto& labels = m_recording->info().labels;
    std::vector<std::size_t> commonest(labels.size());
    std::iota(commonest.begin(), commonest.end(), 0);
    std::ranges::stable_sort(commonest, std::greater(), [&](std::size_t label) { return labels[label].count; });
    m_situationOfLabel.resize(labels.size());
    for (const std::size_t index : commonest) {
        const Label& label = labels[index];
        const std::string name = m_situations.size() < kMostNamedLabels ? label.name : "";
        Situation situation{trLater("No label")};
        if (label.kind == LabelKind::Benign) {
            situation = {trLater("Benign"), sameName(name, "benign") ? "" : name};
        } else if (label.kind == LabelKind::Malicious) {
            situation = {name.empty() ? trLater("Other attacks") : name, "", "", true};
        }
        const auto same = std::ranges::find_if(m_situations, [&](const Situation& other) {
            return std::tie(other.scenario, other.phase, other.malicious) ==
                   std::tie(situation.scenario, situation.phase, situation.malicious);
        });
        m_situationOfLabel[index] = static_cast<std::uint16_t>(same - m_situations.begin());
        if (same == m_situations.end()) {
            m_situations.push_back(situation);
        }
    }
}

void Selection::choose(Seed seed, Draw draw, std::vector<std::uint32_t>& units) const
{
    const bool validates = seed >= kFirstValidationSeed && seed < kFirstTrainingSeed;
    if (seed <= kMaxSeed || validates) {
        const auto& part = validates ? m_validation : m_graded;
        const std::size_t block = (seed + m_blocks - 1) % m_blocks;
        const std::size_t first = block * part.size() / m_blocks;
        const std::size_t length = std::clamp<std::size_t>(((block + 1) * part.size() / m_blocks) - first, 1, m_length);
        units.assign(&part[first], &part[first] + length);
        return;
    }
    Random random(seed);
    std::size_t next = random.below(m_training.size());
    units.resize(m_length);
    for (std::uint32_t& unit : units) {
        unit = m_training[draw == Draw::Scattered ? random.below(m_training.size()) : next++ % m_training.size()];
    }
}

} // namespace netdojo::flows
