#!/usr/bin/env bash
# Cuts the picture's fonts down to what it can draw. Run it when a test finds a glyph missing.
# Needs Debian's fonts-inter, fonts-noto-cjk and fonttools, or the same fonts at $INTER and $NOTO.
set -euo pipefail
cd "$(dirname "$0")"

inter=${INTER:-/usr/share/fonts/opentype/inter/Inter-SemiBold.otf}
noto=${NOTO:-/usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc}

subset() { pyftsubset "$@" --no-hinting --desubroutinize --name-IDs='*' --notdef-outline; }

# The messages of a language that are drawn, and any terms, without what Inter draws anyway.
drawn() {
  awk '/^[a-z#-]/ { drawn = /^(-|picture-|legend-|explain-already-won|review-start-heading)/ && !/^picture-alt-text/ }
       drawn' "../locales/$1"/*.ftl | LC_ALL=C tr -d '\000-\177'
}

# Whole alphabets, Latin and Cyrillic, with their dashes, quotes and spaces.
subset "$inter" --unicodes=20-7E,A0-17F,400-45F,490-491,2BC,2009,2010-2014,2018-201E,2026,202F,2212 \
  --layout-features=kern --output-file=Inter-SemiBold-subset.otf

# A face each, since Japanese and Chinese draw the same character differently.
for face in 0:ja 1:ko 2:zh-CN; do
  subset "$noto" --font-number="${face%:*}" --text="。$(drawn "${face#*:}")" \
    --layout-features= --drop-tables+=BASE,VORG,vhea,vmtx --output-file="NotoSansCJK-Bold-${face#*:}-subset.otf"
done
