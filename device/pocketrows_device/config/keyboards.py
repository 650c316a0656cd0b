"""The keyboard layouts that `keyboard` may name."""

#: The three rows of letters, from the top.
LAYOUTS = {
    "us": ("qwertyuiop", "asdfghjkl", "zxcvbnm,."),
    "uk": ("qwertyuiop", "asdfghjkl", "zxcvbnm,."),
    "de": ("qwertzuiopü", "asdfghjklöä", "yxcvbnm,.-"),
    "es": ("qwertyuiop", "asdfghjklñ", "zxcvbnm,.-"),
    "fr": ("azertyuiop", "qsdfghjklmù", "wxcvbn,;:!"),
    "it": ("qwertyuiopè", "asdfghjklòà", "zxcvbnm,.-"),
    "pt": ("qwertyuiop", "asdfghjklç", "zxcvbnm,.-"),
}
