void main() {
    orbColor = orbTint * orbSample(orbPlace);
}
