<script lang="ts"></script>

<svg width="1.8em" height="1.8em" viewBox="-16 -16 32 32" aria-hidden="true">
  <circle r="14.5" fill="none" stroke="var(--accent)" stroke-width="1.5" />
  <path d="M0-10 7.5 8 0 4-7.5 8Z" transform="rotate(45)" fill="var(--side-0)" />
</svg>
