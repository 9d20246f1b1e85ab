// SPDX-License-Identifier: MIT
#include "core/base/error.h"
#include "core/base/json.h"

#include <QByteArray>

#include <random>
#include <zstd.h>

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t maxSize);

namespace netdojo {
namespace {

std::string withChangedBytes(std::string bytes)
{
    const std::size_t size = bytes.size();
    bytes.resize(size + 16);
    bytes.resize(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(bytes.data()), size, bytes.size()));
    return bytes;
}

/// A run's episodes are Zstandard in Base64. Their checksum would turn away any change from outside.
std::string withChangedEpisodes(const std::string& text)
{
    const QByteArray packed = QByteArray::fromBase64(QByteArray::fromStdString(text));
    std::string plain(1'000'000, '\0');
    const std::size_t size =
        ZSTD_decompress(plain.data(), plain.size(), packed.data(), static_cast<std::size_t>(packed.size()));
    if (ZSTD_isError(size)) {
        return withChangedBytes(text);
    }
    plain = withChangedBytes(plain.substr(0, size));
    std::string changed(ZSTD_compressBound(plain.size()), '\0');
    changed.resize(ZSTD_compress(changed.data(), changed.size(), plain.data(), plain.size(), 1));
    return QByteArray::fromStdString(changed).toBase64().toStdString();
}

void changeSomewhere(Json& node, std::minstd_rand& random)
{
    static const Json awkward =
        Json::parse(R"([null, true, 0, -1, 1, 0.5, 255, 65536, 4294967296, 1e-300, 1e300, "", [], {}])");
    if (node.is_structured() && !node.empty() && random() % 12 != 0) {
        const auto child = std::next(node.begin(), static_cast<std::ptrdiff_t>(random() % node.size()));
        if (random() % 24 == 0) {
            node.erase(child);
        } else if (node.is_array() && random() % 24 == 0) {
            node.push_back(Json(*child));
        } else {
            changeSomewhere(*child, random);
        }
    } else if (node.is_string() && random() % 8 != 0) {
        const std::string text = node;
        node = text.starts_with("KLUv") ? withChangedEpisodes(text) : withChangedBytes(text);
    } else {
        node = awkward[random() % awkward.size()];
    }
}

} // namespace
} // namespace netdojo

/// Most changes keep the JSON valid, so that they reach what lies behind the parser.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t maxSize, unsigned seed)
{
    using namespace netdojo;
    std::minstd_rand random(seed);
    Json document = Json::parse(std::string(data, data + size), nullptr, false);
    if (document.is_discarded() || random() % 16 == 0) {
        return LLVMFuzzerMutate(data, size, maxSize);
    }
    changeSomewhere(document, random);
    const std::string text = toText(document).substr(0, maxSize);
    std::ranges::copy(text, data);
    return text.size();
}
