// SPDX-License-Identifier: MIT
#include "core/sim/seeds.h"

#include "core/base/text.h"

#include <algorithm>
#include <charconv>
#include <numeric>

namespace netdojo {
namespace {

std::optional<Seed> parseSeed(std::string_view text)
{
    text = trimmed(text);
    Seed seed = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
    if (error != std::errc() || end != text.data() + text.size() || seed > kMaxSeed) {
        return std::nullopt;
    }
    return seed;
}

InputError unreadableSeeds(std::string_view text)
{
    InputError error(tr(
        "Cannot read the seeds \"{}\". Give whole numbers from 0 and rising ranges, such as 1-20 or 3,7,10-12.", text));
    return error;
}

} // namespace

std::vector<Seed> parseSeeds(std::string_view text)
{
    std::vector<Seed> seeds;
    for (const std::string_view part : split(text, ',')) {
        // Word processors turn the hyphen into an en dash.
        const std::string_view dash = part.find("–") == std::string_view::npos ? "-" : "–";
        const auto position = part.find(dash);
        const auto first = parseSeed(part.substr(0, position));
        const auto last = position == std::string_view::npos ? first : parseSeed(part.substr(position + dash.size()));
        if (!first || !last || *last < *first) {
            throw unreadableSeeds(part);
        }
        if (seeds.size() + (*last - *first) >= kMaxSeedCount) {
            throw InputError(tr("The seeds \"{}\" are more than the limit of {} in a run.", text, kMaxSeedCount));
        }
        for (Seed seed = *first; seed <= *last; ++seed) {
            seeds.push_back(seed);
        }
    }
    if (seeds.empty()) {
        throw unreadableSeeds(text);
    }
    std::ranges::sort(seeds);
    seeds.erase(std::ranges::unique(seeds).begin(), seeds.end());
    return seeds;
}

std::string formatSeeds(std::span<const Seed> seeds)
{
    Strings parts;
    for (std::size_t first = 0, last = 0; first < seeds.size(); first = ++last) {
        while (last + 1 < seeds.size() && seeds[last + 1] == seeds[last] + 1) {
            ++last;
        }
        parts.push_back(first == last ? std::to_string(seeds[first]) : fmt::format("{}-{}", seeds[first], seeds[last]));
    }
    return join(parts, ",");
}

std::vector<Seed> seedRange(Seed first, std::size_t count)
{
    std::vector<Seed> seeds(count);
    std::iota(seeds.begin(), seeds.end(), first);
    return seeds;
}

} // namespace netdojo
