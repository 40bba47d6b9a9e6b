#!/usr/bin/env bash
# Draws the images for TextureChecksumTest, and writes checksums.tsv from ImageMagick's own decoding of them.
# It needs ImageMagick and Python 3, and is run only to add an image. The tests need neither.
set -euo pipefail
cd "$(dirname "$0")"
convert=${CONVERT:-convert}

# Odd sizes catch mistakes in row padding, and a picture with no symmetry catches flips.
colors=(-size 13x9 xc: -channel R -fx 'i/(w-1)' -channel G -fx 'j/(h-1)' -channel B -fx '(i*j%7)/6' +channel -depth 8)
alpha=(-alpha set -channel A -fx '((i+2*j)%4)/3' +channel)
holes=(-alpha set -channel A -fx '(i+2*j)%5>0' +channel)
few=(+dither -posterize 3)
gray=(-colorspace Gray)

draw() { "$convert" "${colors[@]}" -strip "$@"; }
draw many-colors.xpm
draw "${few[@]}" "${holes[@]}" few-colors.xpm
draw PNG24:rgb.png
draw -interlace PNG PNG24:interlaced.png
draw -depth 16 PNG48:rgb-16-bit.png
draw "${alpha[@]}" PNG32:rgba.png
draw "${few[@]}" "${holes[@]}" PNG8:palette.png
draw "${gray[@]}" -define png:color-type=0 gray.png
draw "${gray[@]}" -depth 2 -define png:color-type=0 -define png:bit-depth=2 gray-2-bit.png
draw "${gray[@]}" "${alpha[@]}" -define png:color-type=4 gray-alpha.png
draw -type TrueColor BMP3:rgb.bmp
draw -type TrueColor BMP2:os2.bmp
draw "${alpha[@]}" -type TrueColorAlpha rgba.bmp
draw "${few[@]}" -type Palette -compress RLE BMP3:run-length.bmp
draw "${few[@]}" "${holes[@]}" palette.gif

# The CRC-32 of the bytes A, R, G, B of each pixel, with four zeros for a fully transparent one.
checksum='
import sys, zlib
rgba = sys.stdin.buffer.read()
pixels = (rgba[i:i + 4] for i in range(0, len(rgba), 4))
print("%08x" % zlib.crc32(b"".join(bytes([a, r, g, b] if a else 4) for r, g, b, a in pixels)))'
{
    printf 'path\twidth\theight\tcrc32\n'
    for image in *.xpm *.png *.bmp *.gif; do
        size=$("$convert" "$image" -format $'%w\t%h' info:)
        crc=$("$convert" "$image" -depth 8 RGBA:- | python3 -c "$checksum")
        printf '%s\t%s\t%s\n' "$image" "$size" "$crc"
    done
} >checksums.tsv
