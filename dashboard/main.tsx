import "@/components/without-eval";
import { RouterProvider } from "react-router/dom";
import { mount } from "@/components/mount";
import { router } from "./router";
import { isInOtherTeam } from "./session/browser-session";
import "./admin.css";

async function show(path: string) {
  // A fresh load is also right when the question fails.
  if (await isInOtherTeam(path).catch(() => true)) location.assign(path);
  else await router.navigate(path);
}

// The service worker names the screen of a notification that was tapped. Plain HTTP has no worker.
if ("serviceWorker" in navigator) {
  navigator.serviceWorker.addEventListener("message", ({ data }) => void show(String(data)));
}

mount(<RouterProvider router={router} />);
