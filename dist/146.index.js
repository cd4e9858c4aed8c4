"use strict";exports.id=146,exports.ids=[146],exports.modules={10075:(function(pe,D,_){_.d(D,{K6:function(){return H},RC:function(){return k},Zs:function(){return L},a2:function(){return E}});class k extends Error{}
const L={attempts:20,firstWaitMs:2e3},M=3e5;function E(R,{firstWaitMs:F}=L){return Math.min(F*2**(R-1),M)}const H=1e4}),84869:(function(pe,D,_){_.d(D,{W:function(){return L}});var k=_(20615);class L{size;running=new Map;constructor(E){
this.size=E}get taken(){return this.running.size}takenBy({repository:E}){return[...this.running.values()].filter(({task:H})=>H.repository.id===E.id).length}canStart(E){return this.taken<this.size&&!this.
running.has((0,k.E5)(E))&&this.takenBy(E)<Math.max(this.size-1,1)}occupy(E,H){const R=new AbortController,F=H(R).finally(()=>this.running.delete((0,k.E5)(E)));return this.running.set((0,k.E5)(E),{task:E,
control:R,ended:F.catch(()=>{})}),F}interrupt(){for(const{control:E}of this.running.values())E.abort("shutdown")}async ended(){await Promise.all([...this.running.values()].map(E=>E.ended))}}}),20615:(function(pe,D,_){
_.d(D,{E5:function(){return L},_M:function(){return k},zZ:function(){return M}});function k(E){return{id:E.id,owner:E.owner.login,name:E.name}}function L(E){return`${E.repository.id}-${E.cause==="deci\
sion"?`pull-${E.decision.pullRequest}`:E.head}`}function M(E){const{delivery:H,cause:R,repository:F}=E,N=E.cause==="decision"?{pull:E.decision.pullRequest,sender:E.decision.sender}:{head:E.head};return{
delivery:H,cause:R,repository:`${F.owner}/${F.name}`,...N}}}),25669:(function(pe,D,_){_.r(D),_.d(D,{register:function(){return $i},serve:function(){return Ri}});var k=_(78474),L=_(75680),M=_(20608),E=_(
49383),H=_(80987),R=_(56916);const F=()=>{},N=(0,R.Oo)(async()=>{const{EnvHttpProxyAgent:p,fetch:i}=await Promise.all([_.e(220),_.e(782),_.e(912),_.e(928),_.e(82),_.e(941),_.e(872),_.e(957)]).then(_.t.
bind(_,46752,19)),u=new p;return(l,a)=>i(l,{...a,dispatcher:u})});function ue(p,i){return Object.entries(process.env).some(([l,a])=>a&&/^https?_proxy$/i.test(l))?N().then(l=>l(p,i)):fetch(p,i)}function T(p){
return H.Eg.defaults({baseUrl:p,userAgent:"evidence-check",request:{fetch:ue},throttle:{enabled:!1},retry:{enabled:!1},log:{debug:F,info:F,warn:F,error:F}})}var P=_(77598),ee=_(51455),w=_(48161),J=_(76760);
const v="evidence-check-bot-",le=36e5;function se(){return(0,J.join)((0,J.resolve)((0,w.tmpdir)()),v+(0,P.randomUUID)())}async function n(p,i){await(0,ee.mkdir)(p,{mode:448});try{return await i()}finally{
await ae(p)}}function ae(p){return(0,ee.rm)(p,{recursive:!0,force:!0,maxRetries:5})}async function d(){const i=(await(0,ee.readdir)((0,w.tmpdir)()).catch(()=>[])).filter(u=>u.startsWith(v)).map(u=>(0,J.
join)((0,w.tmpdir)(),u));await Promise.allSettled(i.map(async u=>{Date.now()-(await(0,ee.lstat)(u)).mtimeMs>le&&await ae(u)}))}var s=_(75919);const K="EVIDENCE_CHECK_CHILD",Y="out of memory",e=`
const { bytes, serverPid, scratch } = require('node:worker_threads').workerData;
const remove = "require('node:fs').rmSync(process.argv[1], { recursive: true, force: true, maxRetries: 5 })";
setInterval(() => {
  if (process.ppid !== serverPid) {
    require('node:child_process').spawn(process.execPath, ['-e', remove, scratch], { detached: true, stdio: 'ignore' });
    process.kill(-process.pid, 'SIGKILL');
  } else if (process.memoryUsage.rss() > bytes) {
    require('node:fs').writeSync(2, '${Y}');
    process.kill(process.pid, 'SIGKILL');
  }
}, 25);`;async function o({megabytes:p,serverPid:i,job:u}){const l={bytes:p*1048576,serverPid:i,scratch:u.scratchParent},a=new s.Worker(e,{eval:!0,workerData:l});await(0,k.once)(a,"online"),a.unref()}
async function t(){const p=await c();if(p===void 0)return;const{apiUrl:i,repository:u,job:l}=p;await o(p);const a=new(T(i))({auth:l.token}),f=new L.tl(a,u,{tokenIsNewUntil:l.tokenIsNewUntil??0}),m=await n(
l.scratchParent,()=>"request"in l?(0,E.X)(f,l):r(f,l));await new Promise(g=>process.send?.(m,g))}async function r(p,i){const{result:u,completed:l,warnings:a}=await(0,M.p)(p,i);return{conclusion:"repor\
t"in u?u.report.conclusion:"failure",completed:l,warnings:("failure"in u?[u.failure,...a]:a).map(f=>f.replaceAll(i.token,"[redacted]"))}}async function c(){if(!process.connected)return;const[p]=await Promise.
race([(0,k.once)(process,"message"),(0,k.once)(process,"disconnect")]);return process.channel?.unref(),p}var q=_(73024),j=_(37067),h=_(46466),y=_(93957),x=_(62275),B=_(32682),Je=_(91209),we=_(59241),G=_(
18699),ke=_(17301),Ze=_(12160),ie=_(20615),te=_(92901);function Qe({id:p,event:i,body:u},l){if(p===""||i==="")return{malformed:"The headers X-GitHub-Delivery and X-GitHub-Event are required."};const a=Pe(
u);if(a===null)return{malformed:"The body is not a JSON object."};const f=typeof a.action=="string"?`${i}.${a.action}`:i,m=(b,A)=>{const{problems:$}=(0,Ze.eA)(b,a);if($.length===0)return A(a);const O=$.
slice(0,5).map(({message:S})=>S);return{malformed:`This ${f} payload cannot be used. ${O.join(" ")}`}},g=b=>m(te.V5,A=>({task:qe(p,b,A)}));switch(f){case"pull_request.opened":case"pull_request.synchro\
nize":return g("head");case"pull_request.reopened":return g("reopened");case"pull_request.edited":return a.changes?.base?g("retargeted"):{ignored:"The edit left the target branch as it was."};case"pul\
l_request_review.submitted":case"pull_request_review.dismissed":return String(a.review?.state).toLowerCase()!=="commented"&&(0,ke.t)(a.pull_request??{})?g("reviewed"):{ignored:"Only a verdict on a for\
k's pull request can change the result."};case"merge_group.checks_requested":return m(te.gR,b=>({task:er(p,b)}));case"check_run.rerequested":return m(te.k,b=>Ae(p,b,b.check_run,l));case"check_suite.re\
requested":return m(te.lo,b=>Ae(p,b,b.check_suite,l));case"check_run.requested_action":return m(te.ZO,b=>ir(p,b,l));case"issue_comment.created":{const b=a.issue?.pull_request?(0,Je.X)(String(a.comment?.
body)):null;return b===null?{ignored:"This is not an /evidence comment on a pull request."}:m(te.Mz,A=>({task:rr(p,A,b)}))}case"ping":return{ignored:"The signature is right, and the bot is listening."};default:
return{ignored:`Nothing is checked on ${(0,B.hD)(f)}.`}}}function Pe(p){try{const i=JSON.parse(p);return typeof i=="object"&&!Array.isArray(i)?i:null}catch{return null}}function oe({installation:p,repository:i}){
return{installation:p.id,repository:(0,ie._M)(i)}}function qe(p,i,u){const{number:l,head:a,base:f,updated_at:m}=u.pull_request,g=[{kind:"pull",number:l,target:f.ref}],b={updatedAt:m??void 0,before:u.before??
void 0,targetTip:f.sha??void 0};return{delivery:p,cause:i,...oe(u),head:a.sha,subjects:g,...b}}function er(p,i){const{head_sha:u,base_sha:l,base_ref:a}=i.merge_group;return{delivery:p,cause:"head",...oe(
i),head:u,subjects:[{kind:"merge-group",base:l,target:a??void 0}]}}function Ae(p,i,u,l){if(u.app&&u.app.id!==l)return{ignored:"The check belongs to another App."};const a=(0,G.Wt)(u.external_id),f=(u.
pull_requests??[]).flatMap(({number:g,base:b})=>b?.ref&&(!b.repo||b.repo.id===i.repository.id)?[{kind:"pull",number:g,target:b.ref}]:[]),m=a===null?f:[a.subject];return{task:{delivery:p,cause:"re-run",
...oe(i),head:u.head_sha,subjects:m}}}function rr(p,i,u){const l={comment:i.comment.id,createdAt:i.comment.created_at},a={pullRequest:i.issue.number,sender:i.sender.login,line:u,source:l};return{delivery:p,
cause:"decision",...oe(i),decision:a}}function ir(p,i,u){const{check_run:l,requested_action:a,sender:f}=i;if(l.app&&l.app.id!==u)return{ignored:"The check belongs to another App."};const m=(0,G.Wt)(l.
external_id)?.subject;if(a.identifier!==we.d.button.identifier||m?.kind!=="pull")return{ignored:"The bot has no such button."};const g={checkRun:l.id,head:l.head_sha,externalId:l.external_id??void 0},
b={pullRequest:m.number,sender:f.login,line:we.d.line,source:g};return{task:{delivery:p,cause:"decision",...oe(i),decision:b}}}const fe="/api/github/webhooks",ce=25*2**20,tr=4*ce,sr=1e4,W=(p,i)=>({status:p,
body:{message:i}}),Ne=W(401,"X-Hub-Signature-256 is missing or wrong. WEBHOOK_SECRET must be the secret of the webhook."),ve=W(413,"The body is over 25 MiB."),or=W(503,"Too many large bodies are arriv\
ing at once. Deliver this one again.");function nr(p){const i={bytes:tr},u={requestTimeout:sr,connectionsCheckingInterval:1e3},l=(0,j.createServer)(u,async(a,f)=>{const{status:m,body:g,headers:b}=await pr(
a,p,i).catch(A=>(p.log("warning","request failed",{reason:(0,y.b)(A)}),W(500,"The request could not be handled.")));f.writeHead(m,{"content-type":"application/json",...b}).end(`${JSON.stringify(g)}
`)});return l.keepAliveTimeout=75e3,l}async function pr(p,i,u){const l=a=>({...W(405,`Use ${a}.`),headers:{allow:a}});switch(p.url?.split("?")[0]){case"/healthz":return p.method==="GET"||p.method==="H\
EAD"?ur(i.queue):l("GET");case fe:return p.method==="POST"?lr(p,i,u):l("POST");default:return W(404,`Deliveries go to POST ${fe}.`)}}async function ur(p){const i=await p.waiting().catch(()=>null);return{
status:200,body:{queue:i===null?"unreachable":"ready",waiting:i}}}async function lr(p,i,u){const{appId:l,isSigned:a,queue:f,log:m}=i,g=I=>String(p.headers[I]??""),[b,A,$]=[g("x-github-delivery"),g("x-\
github-event"),g("x-hub-signature-256")],O=I=>(m("warning","delivery refused",{delivery:b.slice(0,100),status:I.status}),I);if($==="")return O(Ne);const S=Number(g("content-length"))>ce?ve:await ar(p,
u);if(!Buffer.isBuffer(S))return O(S);if(!await a(S,$))return O(Ne);const C=Qe({id:b,event:A,body:S.toString()},l);if("malformed"in C)return O(W(400,C.malformed));if("ignored"in C)return W(200,C.ignored);
try{await f.add(C.task)}catch(I){return m("error","delivery not queued",{...(0,ie.zZ)(C.task),reason:(0,y.b)(I)}),W(503,"The delivery could not be queued. Deliver it again.")}return m("info","delivery\
 queued",(0,ie.zZ)(C.task)),W(202,"The delivery is queued.")}function ar(p,i){return new Promise(u=>{const l=[];let a=0;const f=A=>{p.off("data",b).off("end",m).off("close",g),i.bytes+=a,l.length=0,u(
A)},m=()=>f(Buffer.concat(l)),g=()=>f(W(400,"The body was cut short.")),b=A=>{l.push(A),a+=A.length,i.bytes-=A.length,a>ce?f(ve):i.bytes<0&&f(or)};p.on("data",b).on("end",m).on("close",g)})}function dr(p,i){
return{name:"Evidence Check",description:"Checks committed, machine-written evidence about code on every pull request.",url:p.origin,hook_attributes:{url:p.href,active:!0},redirect_url:i,public:!1,default_permissions:{
checks:"write",contents:"write",issues:"read",merge_queues:"read",metadata:"read",pull_requests:"write"},default_events:["check_run","check_suite","issue_comment","merge_group","pull_request","pull_re\
quest_review"]}}function fr(p){if(!/^https?:\/\/[^@#]+$/i.test(p)||!URL.canParse(p))throw new y.z("--url takes the address at which GitHub can reach the bot, such as https://bot.example.com, with no u\
ser name.");const i=new URL(p);return i.pathname==="/"&&(i.pathname=fe),i}function cr(p,i,u){if(i!==void 0&&!/^\w[\w-]*$/.test(i))throw new y.z(`--org takes the organization's name as it is in its add\
ress, not ${(0,B.hD)(i)}.`);return`${p}${i?`/organizations/${i}`:""}/settings/apps/new?state=${u}`}const mr={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;"},me=p=>p.replace(/[&<>"]/g,i=>mr[i]??""),Ee=p=>`\
<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Register Evidence Check</title>
<body style="font: 1rem/1.5 system-ui; max-width: 40rem; margin: 4rem auto">
<h1>Register Evidence Check</h1>
${p}
`;function yr(p,i){return Ee(`<form method="post" action="${me(p)}">
<input type="hidden" name="manifest" value="${me(JSON.stringify(i))}">
<button>Continue to GitHub</button>
</form>
<script>document.forms[0].submit()<\/script>`)}const de=p=>Ee(p.map(i=>`<p>${me(i)}</p>`).join(`
`)),Te="/registered",hr=36e5;async function gr(p){const{serverUrl:i,organization:u,output:l,cwd:a,print:f}=p,m=(0,P.randomUUID)(),g=fr(p.webhookUrl),b=cr(i,u,m),A=(0,J.resolve)(a,l);(0,q.closeSync)(xe(
A)),(0,q.rmSync)(A);const $=(0,j.createServer)().listen(0,"127.0.0.1");try{await(0,k.once)($,"listening");const O=`http://127.0.0.1:${$.address().port}`;f(`Open this address in a browser on this machi\
ne, and confirm on GitHub:

  ${O}/

`);const S=yr(b,dr(g,O+Te)),{code:C,response:I}=await br($,{origin:O,state:m,form:S});try{const z=await _r(C,p.apiUrl),X=xe(A);(0,q.writeFileSync)(X,wr(z,p)),(0,q.closeSync)(X);const U=kr(z,l);return f(
(0,x.g$)(U)),await ne(I,200,de(U)),z.webhook_secret?0:1}catch(z){const X=`The App's secrets were not saved: ${(0,y.b)(z).replace(/\.$/,"")}. If the App is listed under Developer settings on GitHub, de\
lete it. Then register again.`;throw await ne(I,500,de([X])),new y.z(X)}}finally{$.close(),$.closeAllConnections()}}function xe(p){try{return(0,q.openSync)(p,"wx",384)}catch(i){const{code:u}=i,l=u==="\
EEXIST"?"exists already, and may hold another App's secrets":`cannot be written (${u})`;throw new y.z(`${(0,B.hD)(p)} ${l}. Name another file with --output.`)}}function br(p,{origin:i,state:u,form:l}){
return new Promise((a,f)=>{setTimeout(()=>f(new y.z("GitHub did not send the browser back within an hour. Try again.")),hr).unref(),p.on("request",({url:g="",headers:b},A)=>{if(`http://${b.host}`!==i)
return ne(A,403,de([`Open ${i}/ instead.`]));const[$,O]=g.split("?"),{code:S,state:C}=Object.fromEntries(new URLSearchParams(O));return $==="/"?ne(A,200,l):$===Te&&S&&C===u?a({code:S,response:A}):ne(A,
404,de([`This address is not part of the registration. Open ${i}/.`]))})})}function ne(p,i,u){return p.writeHead(i,{"content-type":"text/html; charset=utf-8","cache-control":"no-store"}),(0,h.finished)(
p.end(u)).catch(()=>{})}function _r(p,i){return new L.tl(new(T(i)),{owner:"",repo:""}).request("POST /app-manifests/{code}/conversions",{code:p})}function wr({id:p,pem:i,webhook_secret:u},{serverUrl:l,
apiUrl:a}){const f=[`APP_ID=${p}`,`PRIVATE_KEY=${JSON.stringify(i)}`,`WEBHOOK_SECRET=${u??""}`];return l!=="https://github.com"&&f.push(`GITHUB_SERVER_URL=${l}`,`GITHUB_API_URL=${a}`),`${f.join(`
`)}
`}function kr({id:p,webhook_secret:i,html_url:u},l){const a=(0,B.r7)(l.includes("/")?l:`./${l}`);return[`Registered App ${p}. Its secrets are in ${l}, which only you can read. Do not commit that file.`,
...i?[]:["GitHub made no webhook secret. Set one in the App's settings, and as WEBHOOK_SECRET in the file."],`Start the bot: (set -a; . ${a}; evidence-check serve)`,`Then install the App: ${u}/install\
ations/new`]}var qr=_(78877),Ar=_(1648),Nr=_(4573),V=_(85136),Q=_(65062);const ye="Evidence Check",vr={check:{checks:"write",contents:"read",metadata:"read",pull_requests:"read"},commit:{contents:"wri\
te"},reply:{pull_requests:"write"}},Er={checks:"read",metadata:"read",pull_requests:"read"},Re={id:0,owner:"",name:""},Tr=12e3,xr=5e3;class Rr{settings;Client;app;constructor(i){this.settings=i;const{
appId:u,privateKey:l,secret:a,apiUrl:f}=i;this.Client=T(f),this.app=new H.qw({appId:u,privateKey:l,webhooks:{secret:a},Octokit:this.Client})}async isSigned(i,u){return i.length>0&&(0,Nr.isUtf8)(i)&&this.
app.webhooks.verify(i.toString(),u)}asApp(i){return je(this.app.octokit,Re,i)}withToken({token:i,tokenIsNewUntil:u},l=Re,a){return je(new this.Client({auth:i}),l,{...a,tokenIsNewUntil:u})}async tokenFor(i,u,l){
const a=await this.token(u,{repository_ids:[l.id],permissions:vr[i]});return i==="commit"?{...a,tokenIsNewUntil:Date.now()+xr}:a}listingToken(i,u){return this.token(i,{permissions:Er},u)}async canCommitDecisions(i){
const u=await this.asApp().tryOnce("GET /app/installations/{installation_id}",{installation_id:i});if(!u?.permissions)return!0;const{contents:l,pull_requests:a}=u.permissions;return l==="write"&&a==="\
write"&&(u.events?.includes("issue_comment")??!0)}ownRuns(i,u){return(0,V.lo)(i,{name:ye,head:u,appId:this.settings.appId})}async token(i,u,l){const a="POST /app/installations/{installation_id}/access\
_tokens",f={installation_id:i,...u},{token:m}=await this.asApp(l).request(a,f);return{token:m,tokenIsNewUntil:Date.now()+Tr}}}function $e(p){const i=(0,y.b)(p);return(0,Q.vu)(p,401)?`${i}. Check APP_I\
D, the private key and this machine's clock.`:(0,Q.vu)(p,404)?`${i}. Check APP_ID and GITHUB_API_URL, and that the App is installed.`:(0,Q.vu)(p,403,422)?`${i}. Check that the App is installed there, \
with all its permissions.`:i}function je(p,{owner:i,name:u},l){return new L.tl(p,{owner:i,repo:u},l)}var Se=_(58500),he=_(91939);function $r(p,i,u){const l=Ie(i,u),a=l.findLast(g=>Ce(i,g))??null,f=l.filter(
g=>g!==a);if(l.length===0&&Ir(p,i,u))return{cancel:f,check:null};const m=p.cause==="catch-up"?Oe(p):(0,he.B)(p.delivery);return{cancel:f,check:{externalId:(0,G.E5)({subject:i,requestHash:m}),adopt:a}}}
function Ie(p,i){return ge(p,i).filter(u=>u.status!=="completed")}function jr(p,i){const u=ge(p,i).at(-1);return u===void 0||!(0,V.aA)(u)||!Ce(p,u)}function Sr(p){const i=Le(p).flatMap(u=>(0,G.Wt)(u.external_id)?.
subject??[]);return[...new Map(i.map(u=>[(0,G.ow)(u),u])).values()]}function Ir(p,i,u){const l=ge(i,u),a=(0,he.B)(p.delivery);if(l.some(g=>(0,V.aA)(g)&&(0,G.Wt)(g.external_id)?.requestHash===a))return!0;
const f=l.at(-1),m=f!==void 0&&(0,V.aA)(f)?(0,G.Wt)(f.external_id):null;return p.cause==="re-run"||p.cause==="reviewed"||m===null||!(0,G.JK)(m.subject,i)?!1:p.cause==="head"||p.cause==="catch-up"||m.requestHash===
Oe(p)}function Oe(p){return(0,he.B)(`catch-up ${p.updatedAt}`)}function ge(p,i){return Le(i).filter(u=>(0,G.ow)((0,G.Wt)(u.external_id)?.subject??p)===(0,G.ow)(p))}function Ce(p,i){return(0,G.JK)((0,G.
Wt)(i.external_id)?.subject??p,p)}function Le(p){return p.toSorted((i,u)=>i.id-u.id)}var Or=_(46298);async function Ue(p,i,u){const a=await p.tryOnce("GET /repos/{owner}/{repo}/pulls/{pull_number}",{pull_number:u.
number});if(!a?.head||!a.base)return{subject:u};const f={...u,target:a.base.ref,isFromFork:(0,ke.t)(a)},m=a.state==="closed";return i.cause==="re-run"?{subject:m?{...f,targetAtClose:a.base.sha}:f}:await Cr(
p,i,a)?{subject:{...f,target:u.target}}:a.head.sha!==i.head?{obsolete:"superseded"}:m?{obsolete:"closed"}:{subject:f}}async function Cr(p,i,u){const l=Date.parse(u.updated_at??"")-Date.parse(i.updatedAt??
"");return l!==0&&!Number.isNaN(l)?l<0:u.head.sha===i.head?i.cause==="retargeted"||i.cause==="reopened":u.head.sha===i.before?!0:(0,Or.wu)(p,u.head.sha,i.head).then(a=>a===u.head.sha,()=>!0)}function De(p){
return p.list("GET /repos/{owner}/{repo}/pulls",{state:"open"},i=>i.map(({number:u,state:l,updated_at:a,head:f,base:m})=>({number:u,state:l,updated_at:a,head:{ref:f.ref,sha:f.sha},base:{ref:m.ref,sha:m.
sha}})))}var re=_(10075);const Lr=1/4,Ur=500;class Dr{app;queue;backlog;log;stopping;timing;visited=new Set;queued=0;failures=0;constructor(i,u,l,a,f){this.app=i,this.queue=u,this.backlog=l,this.log=a,
this.stopping=f,this.timing={sleep:m=>(0,Se.setTimeout)(m,void 0,{signal:f})}}async run(){for(let i=1;!this.stopping.aborted;i++){if(this.failures=0,await this.visitInstallations().catch(u=>{this.failures++,
this.logFailure({},u)}),this.stopping.aborted)return;if(this.failures===0)return this.log("info","catch-up finished",{queued:this.queued});if(i===re.Zs.attempts)return this.log("error","catch-up given\
 up",{queued:this.queued});await this.timing.sleep((0,re.a2)(i)).catch(()=>{})}}async visitOrLog(i,u){try{this.stopping.aborted||await u()}catch(l){(0,Q.vu)(l,403,404,410,422,451)||this.failures++,this.
logFailure(i,l)}}logFailure(i,u){this.stopping.aborted||this.log("error","catch-up failed",{...i,reason:$e(u)})}async visitInstallations(){const i=await this.app.asApp(this.timing).list("GET /app/inst\
allations",{},u=>u);for(const{id:u}of i.filter(l=>!l.suspended_at))await this.visitOrLog({installation:u},()=>this.visitInstallation(u))}async visitInstallation(i){const u=await this.app.listingToken(
i,this.timing),l=await this.app.withToken(u,void 0,this.timing).list("GET /installation/repositories",{},a=>a.repositories.filter(f=>!f.archived&&!f.disabled));for(const a of l.filter(f=>!this.visited.
has(f.id))){const f=this.app.withToken(u,(0,ie._M)(a),this.timing);await this.visitOrLog({repository:`${f.name.owner}/${f.name.repo}`},()=>this.visitRepository(f,{installation:{id:i},repository:a}))}}async visitRepository(i,u){
for(const l of await De(i)){this.stopping.throwIfAborted();const a=qe(`catch-up-${(0,P.randomUUID)()}`,"catch-up",{...u,pull_request:l}),f=await this.app.ownRuns(i,a.head);if(a.subjects.some(m=>jr(m,f))){
for(;await this.queue.waiting()>=this.backlog*Lr;)await this.timing.sleep(Ur);await this.queue.add(a),this.queued++}}this.visited.add(u.repository.id)}}var Fr=_(41792);const Mr=2e3;function Hr(p,i){const u=i.
redisUrl===void 0?"":new URL(i.redisUrl).password,l=[i.secret,u,(0,Fr.unescape)(u)].filter(f=>f!==""),a=(f,m)=>{const g=f==="reason"?l:[];return(0,B.Hk)(g.reduce((b,A)=>b.replaceAll(A,"[redacted]"),m),
Mr)};return(f,m,g={})=>{const b=Object.entries(g).map(([$,O])=>[$,typeof O=="string"?a($,O):O]),A={time:new Date().toISOString(),level:f,message:m,...Object.fromEntries(b)};p(`${JSON.stringify(A)}
`)}}var Br=_(84869);class Gr{work;limits;log;retries;slots;byRepository=new Map;known=new Set;state="open";constructor(i,u,l,a=re.Zs){this.work=i,this.limits=u,this.log=l,this.retries=a,this.slots=new Br.
W(u.concurrency)}async add(i){if(!this.known.has(i.delivery)){if(this.state!=="open")throw new Error("The bot is stopping.");if(this.entries().length>=this.limits.backlog)throw new Error("The backlog \
is full.");if((this.byRepository.get(i.repository.id)?.length??0)>=this.limits.backlog/2)throw new Error("This repository fills half of the backlog.");this.remember(i.delivery),this.enqueue({task:i,failures:0})}}async waiting(){
return this.entries().length}async drain(){this.state==="open"&&(this.state="draining");for(const i of this.entries())i.task.cause==="catch-up"&&this.remove(i);for(const i of this.entries())this.resume(
i);for(;this.slots.taken>0;)await this.slots.ended();for(const{task:i}of this.entries())this.giveUp(i)}interrupt(){this.state="interrupted",this.slots.interrupt()}entries(){return[...this.byRepository.
values()].flat()}remember(i){this.known.add(i);for(const u of this.known){if(this.known.size<=re.K6)break;this.known.delete(u)}}enqueue(i){const u=this.byRepository.get(i.task.repository.id)??[];this.
byRepository.set(i.task.repository.id,u),u.push(i),this.startTasks()}resume(i){i.pause!==void 0&&(clearTimeout(i.pause),i.pause=void 0,this.startTasks())}startTasks(){for(;this.state!=="interrupted"&&
this.slots.taken<this.slots.size;){const i=this.takeNext();if(i===void 0)return;this.slots.occupy(i.task,({signal:u})=>this.work(i.task,u)).then(()=>this.startTasks(),u=>this.failed(i,u))}}takeNext(){
let i;for(const u of this.byRepository.values()){const l=u.find(({task:a,pause:f})=>f===void 0&&this.slots.canStart(a));l&&(!i||this.slots.takenBy(l.task)<this.slots.takenBy(i.task))&&(i=l)}return i!==
void 0&&this.remove(i),i}remove(i){const{id:u}=i.task.repository,l=(this.byRepository.get(u)??[]).filter(a=>a!==i);clearTimeout(i.pause),this.byRepository.delete(u),l.length>0&&this.byRepository.set(u,
l)}failed(i,u){!(u instanceof re.RC)&&++i.failures<this.retries.attempts&&this.state==="open"?(i.pause=setTimeout(()=>this.resume(i),(0,re.a2)(i.failures,this.retries)),this.enqueue(i)):(this.giveUp(i.
task),this.startTasks())}giveUp(i){this.known.delete(i.delivery),this.log("error","task given up",(0,ie.zZ)(i))}}var Kr=_(99146),zr=_(64683);const Fe={wholeReport:"For the whole report, run `evidence-\
check check` in a clone.",annotationCap:"the bot's limit",tooLargeToCompare:"If the change is too large for GitHub to compare, split it into smaller pull requests.",baseIsGone:"Add the pull request to\
 the merge queue again.",grantPermission:"Grant that in the App's settings, and accept it where the App is installed.",afterApproval:"The approval starts a new check."};function Me({token:p,settings:i,
api:u}){const l=`${i.serverUrl}/${u.name.owner}/${u.name.repo}`;return{...p,repositoryUrl:l,workspace:null,advice:Fe}}var Yr=_(31421),Wr=_(987);const Vr=/^(?:PATH|PATHEXT|HOME|USERPROFILE|SYSTEMROOT|XDG_CONFIG_HOME|LD_LIBRARY_PATH|(?:HTTPS?|ALL|NO)_PROXY|SSL_CERT_\w+|CURL_CA_BUNDLE|NODE_(?:OPTIONS|EXTRA_CA_CERTS|USE_\w+)|GIT_\w+)$/i,
Xr=16384,He=process.platform!=="win32",Be=`Leave the largest documents out with "exclude" in ${Wr.aJ}, or ask for a higher`,Jr=Ge,Zr=Ge;async function Ge(p,i,u){const l={...p.job,scratchParent:se()};try{
return await Qr({...p,job:l,megabytes:i.limits.megabytes,serverPid:process.pid},i,u)}catch(a){return{died:`The bot could not start the check (${a.code??(0,y.b)(a)}). Run it again, or tell whoever runs\
 the bot.`}}finally{await ae(l.scratchParent)}}function Qr(p,{launcher:i,env:u,limits:l},a){const f=p.job.scratchParent,m=(0,Yr.spawn)(process.execPath,[`--max-old-space-size=${l.megabytes}`,i,"serve"],
{env:{...Object.fromEntries(Object.entries(u).filter(([g])=>Vr.test(g))),TMPDIR:f,TEMP:f,TMP:f,[K]:"1"},stdio:["ignore","ignore","pipe","ipc"],detached:He,windowsHide:!0});return new Promise((g,b)=>{let A,
$="";const O=I=>{A??=I,Ke(m)},S=setTimeout(()=>O({died:Pr(l)}),l.seconds*1e3),C=()=>O({died:"The bot was stopped in the middle of the check. Run it again."});a.addEventListener("abort",C),m.stderr?.on(
"data",I=>{$.length<Xr&&($+=I)}),m.on("message",I=>O(I)),m.on("error",b),m.on("exit",()=>Ke(m)),m.on("close",(I,z)=>{clearTimeout(S),a.removeEventListener("abort",C),$.includes(Y)&&(A??={died:ei(l)}),
g(A??{died:ri(I,z),stderr:$.replaceAll(p.job.token,"[redacted]")})}),m.on("spawn",()=>a.aborted?C():m.send(p,()=>{}))})}function Ke(p){if(p.pid!==void 0)try{He?process.kill(-p.pid,"SIGKILL"):p.kill("S\
IGKILL")}catch{}}function Pr({seconds:p}){return`The check was stopped at its time limit of ${(0,B.hS)(p,"second")}. Run it again if GitHub was slow. ${Be} CHECK_TIMEOUT_SECONDS on the bot.`}function ei({
megabytes:p}){return`The check was stopped at its memory limit of ${(0,B.zD)(p)} MB. ${Be} CHECK_MEMORY_MB on the bot.`}function ri(p,i){return`The check's process ${i===null?`exited with status ${p}`:
`was killed by ${i}`} before it had a result. Run it again, or tell whoever runs the bot.`}const ze={firstMs:1e3,maxMs:15e3},be={conclusion:"cancelled",title:"Superseded",summary:"The pull request cha\
nged before this check had finished, so it has no result. Run it again to get one."};async function ii(p){const i=p.task.subjects.length>0?p.task.subjects:await ti(p);i.length===0&&p.log("info","check\
 skipped",{reason:"no pull request has this head"});for(const u of i)await si(p,u)}async function ti({app:p,api:i,task:u}){const l=Sr(await p.ownRuns(i,u.head));return l.length>0?l:(await De(i)).filter(
f=>f.head.sha===u.head).map(({number:f,base:m})=>({kind:"pull",number:f,target:m.ref}))}async function si(p,i){const{app:u,api:l,task:a,settings:f,log:m}=p,g=await u.ownRuns(l,a.head),b=i.kind==="pull"?
await Ue(l,a,i):{subject:i},{cancel:A,check:$}="subject"in b?$r(a,b.subject,g):{cancel:Ie(i,g),check:null};for(const I of A)await(0,V.Fp)(l,(0,V.Ru)(I),be);if($===null||"obsolete"in b)return m("info",
"check skipped",{reason:"obsolete"in b?b.obsolete:"checked already"});if(p.interrupted.aborted)throw new Error("The task was interrupted before its check began.");const O={name:ye,head:a.head,externalId:$.
externalId,appId:f.appId},S=$.adopt===null?await(0,V.aF)(l,O):(0,V.Ru)($.adopt);m("info",$.adopt===null?"check started":"check adopted",{run:S.id});const C={...O,run:S,against:pi(b.subject,a),...Me(p),
fork:ni(b.subject),maxAnnotations:Kr.OB,acceptBy:await oi(p,b.subject)?"comment-or-button":void 0};await ui(p,b.subject,S,{apiUrl:f.apiUrl,repository:l.name,job:C})}async function oi({app:p,task:i},u){
return u.kind==="pull"&&!u.isFromFork&&!u.targetAtClose&&p.canCommitDecisions(i.installation)}function ni(p){if(!(p.kind!=="pull"||p.isFromFork===!1))return{pullRequest:p.number,isUnsure:p.isFromFork===
void 0}}function pi(p,i){return p.kind==="merge-group"?(0,zr.lJ)(p.base,p.target):p.targetAtClose?{kind:"ref",name:p.targetAtClose}:{kind:"branch",name:p.target,tipAtEvent:i.targetTip}}async function ui(p,i,u,l){
const{api:a,launch:f,interrupted:m,log:g}=p,b=Date.now(),A=new AbortController,$=AbortSignal.any([m,A.signal]),O=new AbortController;i.kind==="pull"&&li(p,i,O.signal).then(()=>A.abort(),()=>{});const S=await Jr(
l,f,$).finally(()=>O.abort()),C=(X,U)=>g(U?"warning":"info","check finished",{run:u.id,conclusion:X,reason:U,ms:Date.now()-b});if("completed"in S){if(!S.completed)throw new Error(S.warnings.join(" "));
return C(S.conclusion,S.warnings.join(" ")||void 0)}if(m.reason==="taken-over")throw new Error("Another process took over.");const I=A.signal.aborted?be:(0,V.md)(S.died),z=await(0,V.Qj)(a,u);if(z.status===
"completed")return C(String(z.conclusion),void 0);await(0,V.Fp)(a,u,I),C(I.conclusion,I===be?void 0:`${S.died} ${S.stderr??""}`.trim())}async function li({app:p,token:i,task:u},l,a){const f=p.withToken(
i,u.repository);for(let m=ze.firstMs;;m=Math.min(m*1.5,ze.maxMs)){await(0,Se.setTimeout)(m,void 0,{signal:a});const g=await Ue(f,u,l);if(a.throwIfAborted(),"obsolete"in g&&g.obsolete==="superseded")return}}
var ai=_(85256),di=_(9752);async function fi(p){const{app:i,api:u,task:l,settings:a,log:f}=p,m=async b=>{const A=await i.tokenFor(b,l.installation,l.repository).catch($=>{throw(0,Q.vu)($,422)?new Q.e6(
(0,y.b)($),"refused",403):$});return i.withToken(A,l.repository)},g=await(0,ai.L)({api:u,check:{name:ye,appId:a.appId},async draft(b){const A={apiUrl:a.apiUrl,repository:u.name,job:{...Me(p),request:b}},
$=await Zr(A,p.launch,p.interrupted);if(p.interrupted.aborted)throw new Error("The task was interrupted before its commit.");return"died"in $?{failure:$.died}:$},committer:()=>m("commit"),grantPermission:Fe.
grantPermission},l.decision);(g.outcome==="committed"||g.outcome==="unchanged")&&await p.enqueue(ci(l,g.pull)).catch(b=>{f("warning","check not queued",{head:g.pull.head,reason:(0,y.b)(b)})}),await(0,di.
T)(await m("reply"),l.decision,g),f("info","decision answered",{outcome:g.outcome})}function ci({delivery:p,installation:i,repository:u,decision:l},a){const{head:f,before:m,target:g}=a,b=[{kind:"pull",
number:l.pullRequest,target:g}];return{delivery:`${p}-check`,cause:"head",installation:i,repository:u,head:f,before:m,subjects:b}}function mi(p){return async(i,u)=>{const l=(g,b,A)=>p.log(g,b,{...(0,ie.
zZ)(i),...A}),a=(g,b)=>{throw l("error",b?"task refused":"attempt failed",{reason:g}),b?new re.RC(g):new Error(g)},f=await p.app.tokenFor("check",i.installation,i.repository).catch(g=>a($e(g),(0,Q.vu)(
g,403,404,410,422))),m={...p,log:l,token:f,api:p.app.withToken(f,i.repository),interrupted:u};try{await(i.cause==="decision"?fi({...m,task:i}):ii({...m,task:i}))}catch(g){a((0,y.b)(g).replaceAll(f.token,
"[redacted]"),(0,Q.vu)(g,403,410))}}}const Ye=["SIGTERM","SIGINT"];async function yi(p,{launcher:i,env:u,write:l,alwaysCatchUp:a}){const{appId:f,redisUrl:m,backlog:g,limits:b}=p;await hi(),(0,qr.setFlagsFromString)(
"--semi-space-growth-factor=1");const A=Hr(l,p),$=new Rr(p),S=await gi(mi({app:$,settings:p,launch:{launcher:i,env:u,limits:b},log:A,enqueue:U=>S.add(U)}),p,A),C=nr({appId:f,isSigned:(U,_e)=>$.isSigned(
U,_e),queue:S,log:A}),I=new AbortController,z=(0,k.once)(I.signal,"abort"),X=U=>{A("info",I.signal.aborted?"interrupting":"draining",{signal:U}),I.signal.aborted&&(S.interrupt(),process.off(U,X)),I.abort()};
for(const U of Ye)process.on(U,X);try{const{address:U,port:_e}=await bi(C,p);A("info","listening",{address:U,port:_e,queue:m===void 0?"memory":"redis"}),d(),(m===void 0||a)&&new Dr($,S,g,A,I.signal).run(),
await z,await _i(C)}finally{await S.drain();for(const U of Ye)process.off(U,X);m!==void 0&&setTimeout(()=>process.exit(),1e3).unref()}A("info","stopped")}async function hi(){await n(se(),async()=>{}).
catch(({code:p})=>{throw new y.z(`Cannot make a folder in ${(0,B.hD)((0,w.tmpdir)())} (${p}). Set TMPDIR (TEMP on Windows) to where the bot may write.`)}),await(0,Ar.$Y)({cwd:(0,w.tmpdir)()},["--versi\
on"])}async function gi(p,i,u){if(i.redisUrl===void 0)return new Gr(p,i,u);const{RedisQueue:l}=await Promise.all([_.e(309),_.e(380)]).then(_.bind(_,3993));return new l(p,i.redisUrl,i,u)}async function bi(p,{
port:i,host:u}){try{return await(0,k.once)(p.listen(i,u),"listening"),p.address()}catch(l){const{code:a}=l,f=u===void 0?`port ${i}`:`port ${i} of ${(0,B.hD)(u)}`,m=a==="EADDRINUSE"?"Stop what uses it,\
 or set another PORT.":"Set another HOST or PORT.";throw new y.z(`Cannot listen on ${f} (${a}). ${m}`)}}async function _i(p){const i=setInterval(()=>p.closeIdleConnections(),50),u=setTimeout(()=>p.closeAllConnections(),
5e3);await(0,k.once)(p.close(),"close"),clearInterval(i),clearTimeout(u)}function wi(p,i){const u=new We(p),l={appId:qi(u),privateKey:Ni(u,i),secret:Ai(u),port:u.number("PORT",3e3,[0,65535]),host:u.text(
"HOST"),...Xe(u),redisUrl:vi(u),concurrency:u.number("CHECK_CONCURRENCY",4,[1,256]),backlog:u.number("CHECK_BACKLOG",2e3,[2,1e5]),limits:{seconds:u.number("CHECK_TIMEOUT_SECONDS",600,[1,3e3]),megabytes:u.
number("CHECK_MEMORY_MB",2048,[128,65536])}};return u.faults.length>0?{faults:u.faults}:l}function ki(p){const i=new We(p),u=Xe(i);if(i.faults.length>0)throw new y.z(i.faults.join(" "));return u}class We{env;faults=[];constructor(i){
this.env=i}text(i){return this.env[i]?.trim()||void 0}number(i,u,[l,a]){const f=this.text(i);return f===void 0?u:/^\d+$/.test(f)&&Number(f)>=l&&Number(f)<=a?Number(f):(this.faults.push(`${i} is ${(0,B.
hD)(f)}. Set it to a whole number from ${l} to ${(0,B.zD)(a)}, or unset it for ${u}.`),u)}webUrl(i){const u=this.text(i);if(u!==void 0){if(/^https?:\/\/[^@?#]+$/i.test(u)&&URL.canParse(u))return new URL(
u);this.faults.push(`${i} is not an https:// or http:// address without a user or a query. Correct it, or unset it.`)}}}function qi(p){const i=p.text("APP_ID");if(i===void 0||!/^[1-9]\d{0,14}$/.test(i)){
const u=i===void 0?"not set":(0,B.hD)(i);p.faults.push(`APP_ID is ${u}. Set it to the number shown as "App ID" on the App's settings page.`)}return Number(i)}function Ai(p){return p.text("WEBHOOK_SECR\
ET")===void 0&&p.faults.push("WEBHOOK_SECRET is not set, so anyone could forge a delivery. Set it to the App's webhook secret."),p.env.WEBHOOK_SECRET??""}function Ni(p,i){const[u,l]=[p.text("PRIVATE_K\
EY"),p.text("PRIVATE_KEY_PATH")],a=m=>(p.faults.push(m),"");if(u!==void 0)return Ve(u)??a("PRIVATE_KEY is not an RSA private key. Set it to the whole .pem file from GitHub, BEGIN and END included.");if(l===
void 0)return a("Neither PRIVATE_KEY nor PRIVATE_KEY_PATH is set. Set one to the App's private key, a .pem file.");if(/PRIVATE KEY|^[\w+/=\s]{500}/.test(l))return a("PRIVATE_KEY_PATH holds a key and n\
ot a path. Move it to PRIVATE_KEY.");const f=`PRIVATE_KEY_PATH names ${(0,B.hD)(l)}`;try{return Ve((0,q.readFileSync)((0,J.resolve)(i,l),"utf8"))??a(`${f}, which is not an RSA private key. Name the .p\
em file from GitHub.`)}catch(m){return a(`${f}, which cannot be read (${m.code}). Correct the path.`)}}function Ve(p){const i=p.includes("-----")?p:Buffer.from(p,"base64").toString(),[,u,l]=/-----BEGIN ((?:RSA )?PRIVATE KEY)-----([^-]+)-----END /.
exec(i)??[];if(l===void 0)return null;try{const a=Buffer.from(l.replace(/\\+[rn]/g,""),"base64"),f=(0,P.createPrivateKey)({key:a,format:"der",type:u==="PRIVATE KEY"?"pkcs8":"pkcs1"});return f.asymmetricKeyType===
"rsa"?f.export({type:"pkcs8",format:"pem"}).toString():null}catch{return null}}function vi(p){const i=p.text("REDIS_URL"),u=i===void 0?null:Ei(i);return u!==null&&p.faults.push(`REDIS_URL ${u}. Correc\
t it, or unset it to queue in memory.`),i}function Ei(p){if(!/^rediss?:\/\/[^/]/.test(p))return"is not a redis:// or rediss:// address";if(!URL.canParse(p)||!Ti(p))return"is malformed, as when a passw\
ord holds a %, /, ? or # that is not percent-encoded";const{pathname:i,searchParams:u}=new URL(p);return/^\/?\d*$/.test(i)?[...u.keys()].every(a=>["db","family","protocol"].includes(a))?null:"has an o\
ption other than db, family and protocol":"has a path that is not a database's number"}function Ti(p){try{return decodeURIComponent(p),!0}catch{return!1}}function Xe(p){const[i,u]=[p.webUrl("GITHUB_AP\
I_URL"),p.webUrl("GITHUB_SERVER_URL")],l=g=>g.href.replace(/\/+$/,""),a=u??new URL(i?.origin.replace("//api.","//")??"https://github.com"),m=/^github\.com$|\.ghe\.com$/.test(a.hostname)?`https://api.${a.
host}`:`${l(a)}/api/v3`;return{apiUrl:i===void 0?m:l(i),serverUrl:l(a)}}var xi=_(56604);const Ri=async(p,{env:i,cwd:u,launcher:l,print:a,warn:f})=>{if(i[K]!==void 0&&process.send!==void 0)return await t(),
0;const m=wi(i,u);if("faults"in m){for(const g of m.faults.slice(0,-1))f(`evidence-check: ${(0,xi.wh)(g)}
`);throw new y.z(m.faults.at(-1))}return await yi(m,{launcher:l,env:i,write:a,alwaysCatchUp:p.has("catch-up")}),0},$i=(p,{env:i,cwd:u,print:l})=>gr({...ki(i),organization:p.value("org"),webhookUrl:p.value(
"url")??"",output:p.value("output")??"evidence-check.env",cwd:u,print:l})}),92901:(function(pe,D,_){D.V5=H;const k={type:"object",required:["installation","repository","pull_request"],properties:{installation:{
type:"object",required:["id"],properties:{id:{minimum:1,maximum:9007199254740991,type:"integer"}}},repository:{type:"object",required:["id","name","owner"],properties:{id:{minimum:1,maximum:9007199254740991,
type:"integer"},name:{pattern:"^(?!\\.\\.?$)[\\w.-]{1,200}$",type:"string"},owner:{type:"object",required:["login"],properties:{login:{pattern:"^(?!\\.\\.?$)[\\w.-]{1,200}$",type:"string"}}}}},before:{
maxLength:100,type:["string","null"]},pull_request:{type:"object",required:["number","head","base"],properties:{number:{minimum:1,maximum:9007199254740991,type:"integer"},updated_at:{maxLength:100,type:[
"string","null"]},head:{type:"object",required:["sha"],properties:{sha:{pattern:"^[0-9a-f]{40}(?:[0-9a-f]{24})?$",type:"string"}}},base:{type:"object",required:["ref"],properties:{ref:{minLength:1,maxLength:1e3,
type:"string"},sha:{pattern:"^[0-9a-f]{40}(?:[0-9a-f]{24})?$",type:["string","null"]}}}}}}},L=new RegExp("^(?!\\.\\.?$)[\\w.-]{1,200}$","u"),M=new RegExp("^[0-9a-f]{40}(?:[0-9a-f]{24})?$","u"),E=_(36214).
A;function H(d,{instancePath:s="",parentData:K,parentDataProperty:Y,rootData:Z=d}={}){let e=null,o=0;if(d&&typeof d=="object"&&!Array.isArray(d)){if(d.installation===void 0&&(e=n(e,s,"required",k,d,{missingProperty:"\
installation"}),o++),d.repository===void 0&&(e=n(e,s,"required",k,d,{missingProperty:"repository"}),o++),d.pull_request===void 0&&(e=n(e,s,"required",k,d,{missingProperty:"pull_request"}),o++),d.installation!==
void 0){let t=d.installation;if(t&&typeof t=="object"&&!Array.isArray(t)){if(t.id===void 0&&(e=n(e,s+"/installation","required",k.properties.installation,t,{missingProperty:"id"}),o++),t.id!==void 0){
let r=t.id;typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r)||(e=n(e,s+"/installation/id","type",k.properties.installation.properties.id,r),o++),typeof r=="number"&&isFinite(r)&&((r>9007199254740991||
isNaN(r))&&(e=n(e,s+"/installation/id","maximum",k.properties.installation.properties.id,r,{comparison:"<=",limit:9007199254740991}),o++),(r<1||isNaN(r))&&(e=n(e,s+"/installation/id","minimum",k.properties.
installation.properties.id,r,{comparison:">=",limit:1}),o++))}}else e=n(e,s+"/installation","type",k.properties.installation,t),o++}if(d.repository!==void 0){let t=d.repository;if(t&&typeof t=="object"&&
!Array.isArray(t)){if(t.id===void 0&&(e=n(e,s+"/repository","required",k.properties.repository,t,{missingProperty:"id"}),o++),t.name===void 0&&(e=n(e,s+"/repository","required",k.properties.repository,
t,{missingProperty:"name"}),o++),t.owner===void 0&&(e=n(e,s+"/repository","required",k.properties.repository,t,{missingProperty:"owner"}),o++),t.id!==void 0){let r=t.id;typeof r=="number"&&!(r%1)&&!isNaN(
r)&&isFinite(r)||(e=n(e,s+"/repository/id","type",k.properties.repository.properties.id,r),o++),typeof r=="number"&&isFinite(r)&&((r>9007199254740991||isNaN(r))&&(e=n(e,s+"/repository/id","maximum",k.
properties.repository.properties.id,r,{comparison:"<=",limit:9007199254740991}),o++),(r<1||isNaN(r))&&(e=n(e,s+"/repository/id","minimum",k.properties.repository.properties.id,r,{comparison:">=",limit:1}),
o++))}if(t.name!==void 0){let r=t.name;typeof r=="string"?L.test(r)||(e=n(e,s+"/repository/name","pattern",k.properties.repository.properties.name,r),o++):(e=n(e,s+"/repository/name","type",k.properties.
repository.properties.name,r),o++)}if(t.owner!==void 0){let r=t.owner;if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.login===void 0&&(e=n(e,s+"/repository/owner","required",k.properties.repository.
properties.owner,r,{missingProperty:"login"}),o++),r.login!==void 0){let c=r.login;typeof c=="string"?L.test(c)||(e=n(e,s+"/repository/owner/login","pattern",k.properties.repository.properties.owner.properties.
login,c),o++):(e=n(e,s+"/repository/owner/login","type",k.properties.repository.properties.owner.properties.login,c),o++)}}else e=n(e,s+"/repository/owner","type",k.properties.repository.properties.owner,
r),o++}}else e=n(e,s+"/repository","type",k.properties.repository,t),o++}if(d.before!==void 0){let t=d.before;typeof t!="string"&&t!==null&&(e=n(e,s+"/before","type",k.properties.before,t),o++),typeof t==
"string"&&E(t)>100&&(e=n(e,s+"/before","maxLength",k.properties.before,t,{limit:100}),o++)}if(d.pull_request!==void 0){let t=d.pull_request;if(t&&typeof t=="object"&&!Array.isArray(t)){if(t.number===void 0&&
(e=n(e,s+"/pull_request","required",k.properties.pull_request,t,{missingProperty:"number"}),o++),t.head===void 0&&(e=n(e,s+"/pull_request","required",k.properties.pull_request,t,{missingProperty:"head"}),
o++),t.base===void 0&&(e=n(e,s+"/pull_request","required",k.properties.pull_request,t,{missingProperty:"base"}),o++),t.number!==void 0){let r=t.number;typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r)||
(e=n(e,s+"/pull_request/number","type",k.properties.pull_request.properties.number,r),o++),typeof r=="number"&&isFinite(r)&&((r>9007199254740991||isNaN(r))&&(e=n(e,s+"/pull_request/number","maximum",k.
properties.pull_request.properties.number,r,{comparison:"<=",limit:9007199254740991}),o++),(r<1||isNaN(r))&&(e=n(e,s+"/pull_request/number","minimum",k.properties.pull_request.properties.number,r,{comparison:"\
>=",limit:1}),o++))}if(t.updated_at!==void 0){let r=t.updated_at;typeof r!="string"&&r!==null&&(e=n(e,s+"/pull_request/updated_at","type",k.properties.pull_request.properties.updated_at,r),o++),typeof r==
"string"&&E(r)>100&&(e=n(e,s+"/pull_request/updated_at","maxLength",k.properties.pull_request.properties.updated_at,r,{limit:100}),o++)}if(t.head!==void 0){let r=t.head;if(r&&typeof r=="object"&&!Array.
isArray(r)){if(r.sha===void 0&&(e=n(e,s+"/pull_request/head","required",k.properties.pull_request.properties.head,r,{missingProperty:"sha"}),o++),r.sha!==void 0){let c=r.sha;typeof c=="string"?M.test(
c)||(e=n(e,s+"/pull_request/head/sha","pattern",k.properties.pull_request.properties.head.properties.sha,c),o++):(e=n(e,s+"/pull_request/head/sha","type",k.properties.pull_request.properties.head.properties.
sha,c),o++)}}else e=n(e,s+"/pull_request/head","type",k.properties.pull_request.properties.head,r),o++}if(t.base!==void 0){let r=t.base;if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.ref===void 0&&
(e=n(e,s+"/pull_request/base","required",k.properties.pull_request.properties.base,r,{missingProperty:"ref"}),o++),r.ref!==void 0){let c=r.ref;typeof c=="string"?(E(c)>1e3&&(e=n(e,s+"/pull_request/bas\
e/ref","maxLength",k.properties.pull_request.properties.base.properties.ref,c,{limit:1e3}),o++),E(c)<1&&(e=n(e,s+"/pull_request/base/ref","minLength",k.properties.pull_request.properties.base.properties.
ref,c,{limit:1}),o++)):(e=n(e,s+"/pull_request/base/ref","type",k.properties.pull_request.properties.base.properties.ref,c),o++)}if(r.sha!==void 0){let c=r.sha;typeof c!="string"&&c!==null&&(e=n(e,s+"\
/pull_request/base/sha","type",k.properties.pull_request.properties.base.properties.sha,c),o++),typeof c=="string"&&(M.test(c)||(e=n(e,s+"/pull_request/base/sha","pattern",k.properties.pull_request.properties.
base.properties.sha,c),o++))}}else e=n(e,s+"/pull_request/base","type",k.properties.pull_request.properties.base,r),o++}}else e=n(e,s+"/pull_request","type",k.properties.pull_request,t),o++}}else e=n(
e,s,"type",k,d),o++;return H.errors=e,o===0}D.gR=F;const R={type:"object",required:["installation","repository","merge_group"],properties:{installation:{type:"object",required:["id"],properties:{id:{minimum:1,
maximum:9007199254740991,type:"integer"}}},repository:{type:"object",required:["id","name","owner"],properties:{id:{minimum:1,maximum:9007199254740991,type:"integer"},name:{pattern:"^(?!\\.\\.?$)[\\w.-]{\
1,200}$",type:"string"},owner:{type:"object",required:["login"],properties:{login:{pattern:"^(?!\\.\\.?$)[\\w.-]{1,200}$",type:"string"}}}}},merge_group:{type:"object",required:["head_sha","base_sha"],
properties:{head_sha:{pattern:"^[0-9a-f]{40}(?:[0-9a-f]{24})?$",type:"string"},base_sha:{pattern:"^[0-9a-f]{40}(?:[0-9a-f]{24})?$",type:"string"},base_ref:{minLength:1,maxLength:1e3,type:["string","nu\
ll"]}}}}};function F(d,{instancePath:s="",parentData:K,parentDataProperty:Y,rootData:Z=d}={}){let e=null,o=0;if(d&&typeof d=="object"&&!Array.isArray(d)){if(d.installation===void 0&&(e=n(e,s,"required",
R,d,{missingProperty:"installation"}),o++),d.repository===void 0&&(e=n(e,s,"required",R,d,{missingProperty:"repository"}),o++),d.merge_group===void 0&&(e=n(e,s,"required",R,d,{missingProperty:"merge_g\
roup"}),o++),d.installation!==void 0){let t=d.installation;if(t&&typeof t=="object"&&!Array.isArray(t)){if(t.id===void 0&&(e=n(e,s+"/installation","required",R.properties.installation,t,{missingProperty:"\
id"}),o++),t.id!==void 0){let r=t.id;typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r)||(e=n(e,s+"/installation/id","type",R.properties.installation.properties.id,r),o++),typeof r=="number"&&isFinite(
r)&&((r>9007199254740991||isNaN(r))&&(e=n(e,s+"/installation/id","maximum",R.properties.installation.properties.id,r,{comparison:"<=",limit:9007199254740991}),o++),(r<1||isNaN(r))&&(e=n(e,s+"/installa\
tion/id","minimum",R.properties.installation.properties.id,r,{comparison:">=",limit:1}),o++))}}else e=n(e,s+"/installation","type",R.properties.installation,t),o++}if(d.repository!==void 0){let t=d.repository;
if(t&&typeof t=="object"&&!Array.isArray(t)){if(t.id===void 0&&(e=n(e,s+"/repository","required",R.properties.repository,t,{missingProperty:"id"}),o++),t.name===void 0&&(e=n(e,s+"/repository","require\
d",R.properties.repository,t,{missingProperty:"name"}),o++),t.owner===void 0&&(e=n(e,s+"/repository","required",R.properties.repository,t,{missingProperty:"owner"}),o++),t.id!==void 0){let r=t.id;typeof r==
"number"&&!(r%1)&&!isNaN(r)&&isFinite(r)||(e=n(e,s+"/repository/id","type",R.properties.repository.properties.id,r),o++),typeof r=="number"&&isFinite(r)&&((r>9007199254740991||isNaN(r))&&(e=n(e,s+"/re\
pository/id","maximum",R.properties.repository.properties.id,r,{comparison:"<=",limit:9007199254740991}),o++),(r<1||isNaN(r))&&(e=n(e,s+"/repository/id","minimum",R.properties.repository.properties.id,
r,{comparison:">=",limit:1}),o++))}if(t.name!==void 0){let r=t.name;typeof r=="string"?L.test(r)||(e=n(e,s+"/repository/name","pattern",R.properties.repository.properties.name,r),o++):(e=n(e,s+"/repos\
itory/name","type",R.properties.repository.properties.name,r),o++)}if(t.owner!==void 0){let r=t.owner;if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.login===void 0&&(e=n(e,s+"/repository/owner","re\
quired",R.properties.repository.properties.owner,r,{missingProperty:"login"}),o++),r.login!==void 0){let c=r.login;typeof c=="string"?L.test(c)||(e=n(e,s+"/repository/owner/login","pattern",R.properties.
repository.properties.owner.properties.login,c),o++):(e=n(e,s+"/repository/owner/login","type",R.properties.repository.properties.owner.properties.login,c),o++)}}else e=n(e,s+"/repository/owner","type",
R.properties.repository.properties.owner,r),o++}}else e=n(e,s+"/repository","type",R.properties.repository,t),o++}if(d.merge_group!==void 0){let t=d.merge_group;if(t&&typeof t=="object"&&!Array.isArray(
t)){if(t.head_sha===void 0&&(e=n(e,s+"/merge_group","required",R.properties.merge_group,t,{missingProperty:"head_sha"}),o++),t.base_sha===void 0&&(e=n(e,s+"/merge_group","required",R.properties.merge_group,
t,{missingProperty:"base_sha"}),o++),t.head_sha!==void 0){let r=t.head_sha;typeof r=="string"?M.test(r)||(e=n(e,s+"/merge_group/head_sha","pattern",R.properties.merge_group.properties.head_sha,r),o++):
(e=n(e,s+"/merge_group/head_sha","type",R.properties.merge_group.properties.head_sha,r),o++)}if(t.base_sha!==void 0){let r=t.base_sha;typeof r=="string"?M.test(r)||(e=n(e,s+"/merge_group/base_sha","pa\
ttern",R.properties.merge_group.properties.base_sha,r),o++):(e=n(e,s+"/merge_group/base_sha","type",R.properties.merge_group.properties.base_sha,r),o++)}if(t.base_ref!==void 0){let r=t.base_ref;typeof r!=
"string"&&r!==null&&(e=n(e,s+"/merge_group/base_ref","type",R.properties.merge_group.properties.base_ref,r),o++),typeof r=="string"&&(E(r)>1e3&&(e=n(e,s+"/merge_group/base_ref","maxLength",R.properties.
merge_group.properties.base_ref,r,{limit:1e3}),o++),E(r)<1&&(e=n(e,s+"/merge_group/base_ref","minLength",R.properties.merge_group.properties.base_ref,r,{limit:1}),o++))}}else e=n(e,s+"/merge_group","t\
ype",R.properties.merge_group,t),o++}}else e=n(e,s,"type",R,d),o++;return F.errors=e,o===0}D.k=ue;const N={type:"object",required:["installation","repository","check_run"],properties:{installation:{type:"\
object",required:["id"],properties:{id:{minimum:1,maximum:9007199254740991,type:"integer"}}},repository:{type:"object",required:["id","name","owner"],properties:{id:{minimum:1,maximum:9007199254740991,
type:"integer"},name:{pattern:"^(?!\\.\\.?$)[\\w.-]{1,200}$",type:"string"},owner:{type:"object",required:["login"],properties:{login:{pattern:"^(?!\\.\\.?$)[\\w.-]{1,200}$",type:"string"}}}}},check_run:{
type:"object",required:["head_sha"],properties:{head_sha:{pattern:"^[0-9a-f]{40}(?:[0-9a-f]{24})?$",type:"string"},external_id:{type:["string","null"]},app:{type:["object","null"],required:["id"],properties:{
id:{minimum:1,maximum:9007199254740991,type:"integer"}}},pull_requests:{type:["array","null"],items:{type:"object",required:["number"],properties:{number:{minimum:1,maximum:9007199254740991,type:"inte\
ger"},base:{type:["object","null"],properties:{ref:{minLength:1,maxLength:1e3,type:["string","null"]},repo:{type:["object","null"],required:["id"],properties:{id:{minimum:1,maximum:9007199254740991,type:"\
integer"}}}}}}}}}}}};function ue(d,{instancePath:s="",parentData:K,parentDataProperty:Y,rootData:Z=d}={}){let e=null,o=0;if(d&&typeof d=="object"&&!Array.isArray(d)){if(d.installation===void 0&&(e=n(e,
s,"required",N,d,{missingProperty:"installation"}),o++),d.repository===void 0&&(e=n(e,s,"required",N,d,{missingProperty:"repository"}),o++),d.check_run===void 0&&(e=n(e,s,"required",N,d,{missingProperty:"\
check_run"}),o++),d.installation!==void 0){let t=d.installation;if(t&&typeof t=="object"&&!Array.isArray(t)){if(t.id===void 0&&(e=n(e,s+"/installation","required",N.properties.installation,t,{missingProperty:"\
id"}),o++),t.id!==void 0){let r=t.id;typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r)||(e=n(e,s+"/installation/id","type",N.properties.installation.properties.id,r),o++),typeof r=="number"&&isFinite(
r)&&((r>9007199254740991||isNaN(r))&&(e=n(e,s+"/installation/id","maximum",N.properties.installation.properties.id,r,{comparison:"<=",limit:9007199254740991}),o++),(r<1||isNaN(r))&&(e=n(e,s+"/installa\
tion/id","minimum",N.properties.installation.properties.id,r,{comparison:">=",limit:1}),o++))}}else e=n(e,s+"/installation","type",N.properties.installation,t),o++}if(d.repository!==void 0){let t=d.repository;
if(t&&typeof t=="object"&&!Array.isArray(t)){if(t.id===void 0&&(e=n(e,s+"/repository","required",N.properties.repository,t,{missingProperty:"id"}),o++),t.name===void 0&&(e=n(e,s+"/repository","require\
d",N.properties.repository,t,{missingProperty:"name"}),o++),t.owner===void 0&&(e=n(e,s+"/repository","required",N.properties.repository,t,{missingProperty:"owner"}),o++),t.id!==void 0){let r=t.id;typeof r==
"number"&&!(r%1)&&!isNaN(r)&&isFinite(r)||(e=n(e,s+"/repository/id","type",N.properties.repository.properties.id,r),o++),typeof r=="number"&&isFinite(r)&&((r>9007199254740991||isNaN(r))&&(e=n(e,s+"/re\
pository/id","maximum",N.properties.repository.properties.id,r,{comparison:"<=",limit:9007199254740991}),o++),(r<1||isNaN(r))&&(e=n(e,s+"/repository/id","minimum",N.properties.repository.properties.id,
r,{comparison:">=",limit:1}),o++))}if(t.name!==void 0){let r=t.name;typeof r=="string"?L.test(r)||(e=n(e,s+"/repository/name","pattern",N.properties.repository.properties.name,r),o++):(e=n(e,s+"/repos\
itory/name","type",N.properties.repository.properties.name,r),o++)}if(t.owner!==void 0){let r=t.owner;if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.login===void 0&&(e=n(e,s+"/repository/owner","re\
quired",N.properties.repository.properties.owner,r,{missingProperty:"login"}),o++),r.login!==void 0){let c=r.login;typeof c=="string"?L.test(c)||(e=n(e,s+"/repository/owner/login","pattern",N.properties.
repository.properties.owner.properties.login,c),o++):(e=n(e,s+"/repository/owner/login","type",N.properties.repository.properties.owner.properties.login,c),o++)}}else e=n(e,s+"/repository/owner","type",
N.properties.repository.properties.owner,r),o++}}else e=n(e,s+"/repository","type",N.properties.repository,t),o++}if(d.check_run!==void 0){let t=d.check_run;if(t&&typeof t=="object"&&!Array.isArray(t)){
if(t.head_sha===void 0&&(e=n(e,s+"/check_run","required",N.properties.check_run,t,{missingProperty:"head_sha"}),o++),t.head_sha!==void 0){let r=t.head_sha;typeof r=="string"?M.test(r)||(e=n(e,s+"/chec\
k_run/head_sha","pattern",N.properties.check_run.properties.head_sha,r),o++):(e=n(e,s+"/check_run/head_sha","type",N.properties.check_run.properties.head_sha,r),o++)}if(t.external_id!==void 0){let r=t.
external_id;typeof r!="string"&&r!==null&&(e=n(e,s+"/check_run/external_id","type",N.properties.check_run.properties.external_id,r),o++)}if(t.app!==void 0){let r=t.app;if(!(r&&typeof r=="object"&&!Array.
isArray(r))&&r!==null&&(e=n(e,s+"/check_run/app","type",N.properties.check_run.properties.app,r),o++),r&&typeof r=="object"&&!Array.isArray(r)&&(r.id===void 0&&(e=n(e,s+"/check_run/app","required",N.properties.
check_run.properties.app,r,{missingProperty:"id"}),o++),r.id!==void 0)){let c=r.id;typeof c=="number"&&!(c%1)&&!isNaN(c)&&isFinite(c)||(e=n(e,s+"/check_run/app/id","type",N.properties.check_run.properties.
app.properties.id,c),o++),typeof c=="number"&&isFinite(c)&&((c>9007199254740991||isNaN(c))&&(e=n(e,s+"/check_run/app/id","maximum",N.properties.check_run.properties.app.properties.id,c,{comparison:"<=",
limit:9007199254740991}),o++),(c<1||isNaN(c))&&(e=n(e,s+"/check_run/app/id","minimum",N.properties.check_run.properties.app.properties.id,c,{comparison:">=",limit:1}),o++))}}if(t.pull_requests!==void 0){
let r=t.pull_requests;if(!Array.isArray(r)&&r!==null&&(e=n(e,s+"/check_run/pull_requests","type",N.properties.check_run.properties.pull_requests,r),o++),Array.isArray(r)){const c=r.length;for(let q=0;q<
c;q++){let j=r[q];if(j&&typeof j=="object"&&!Array.isArray(j)){if(j.number===void 0&&(e=n(e,s+"/check_run/pull_requests/"+q,"required",N.properties.check_run.properties.pull_requests.items,j,{missingProperty:"\
number"}),o++),j.number!==void 0){let h=j.number;typeof h=="number"&&!(h%1)&&!isNaN(h)&&isFinite(h)||(e=n(e,s+"/check_run/pull_requests/"+q+"/number","type",N.properties.check_run.properties.pull_requests.
items.properties.number,h),o++),typeof h=="number"&&isFinite(h)&&((h>9007199254740991||isNaN(h))&&(e=n(e,s+"/check_run/pull_requests/"+q+"/number","maximum",N.properties.check_run.properties.pull_requests.
items.properties.number,h,{comparison:"<=",limit:9007199254740991}),o++),(h<1||isNaN(h))&&(e=n(e,s+"/check_run/pull_requests/"+q+"/number","minimum",N.properties.check_run.properties.pull_requests.items.
properties.number,h,{comparison:">=",limit:1}),o++))}if(j.base!==void 0){let h=j.base;if(!(h&&typeof h=="object"&&!Array.isArray(h))&&h!==null&&(e=n(e,s+"/check_run/pull_requests/"+q+"/base","type",N.
properties.check_run.properties.pull_requests.items.properties.base,h),o++),h&&typeof h=="object"&&!Array.isArray(h)){if(h.ref!==void 0){let y=h.ref;typeof y!="string"&&y!==null&&(e=n(e,s+"/check_run/\
pull_requests/"+q+"/base/ref","type",N.properties.check_run.properties.pull_requests.items.properties.base.properties.ref,y),o++),typeof y=="string"&&(E(y)>1e3&&(e=n(e,s+"/check_run/pull_requests/"+q+
"/base/ref","maxLength",N.properties.check_run.properties.pull_requests.items.properties.base.properties.ref,y,{limit:1e3}),o++),E(y)<1&&(e=n(e,s+"/check_run/pull_requests/"+q+"/base/ref","minLength",
N.properties.check_run.properties.pull_requests.items.properties.base.properties.ref,y,{limit:1}),o++))}if(h.repo!==void 0){let y=h.repo;if(!(y&&typeof y=="object"&&!Array.isArray(y))&&y!==null&&(e=n(
e,s+"/check_run/pull_requests/"+q+"/base/repo","type",N.properties.check_run.properties.pull_requests.items.properties.base.properties.repo,y),o++),y&&typeof y=="object"&&!Array.isArray(y)&&(y.id===void 0&&
(e=n(e,s+"/check_run/pull_requests/"+q+"/base/repo","required",N.properties.check_run.properties.pull_requests.items.properties.base.properties.repo,y,{missingProperty:"id"}),o++),y.id!==void 0)){let x=y.
id;typeof x=="number"&&!(x%1)&&!isNaN(x)&&isFinite(x)||(e=n(e,s+"/check_run/pull_requests/"+q+"/base/repo/id","type",N.properties.check_run.properties.pull_requests.items.properties.base.properties.repo.
properties.id,x),o++),typeof x=="number"&&isFinite(x)&&((x>9007199254740991||isNaN(x))&&(e=n(e,s+"/check_run/pull_requests/"+q+"/base/repo/id","maximum",N.properties.check_run.properties.pull_requests.
items.properties.base.properties.repo.properties.id,x,{comparison:"<=",limit:9007199254740991}),o++),(x<1||isNaN(x))&&(e=n(e,s+"/check_run/pull_requests/"+q+"/base/repo/id","minimum",N.properties.check_run.
properties.pull_requests.items.properties.base.properties.repo.properties.id,x,{comparison:">=",limit:1}),o++))}}}}}else e=n(e,s+"/check_run/pull_requests/"+q,"type",N.properties.check_run.properties.
pull_requests.items,j),o++}}}}else e=n(e,s+"/check_run","type",N.properties.check_run,t),o++}}else e=n(e,s,"type",N,d),o++;return ue.errors=e,o===0}D.Mz=ee;const T={type:"object",required:["installati\
on","repository","sender","issue","comment"],properties:{installation:{type:"object",required:["id"],properties:{id:{minimum:1,maximum:9007199254740991,type:"integer"}}},repository:{type:"object",required:[
"id","name","owner"],properties:{id:{minimum:1,maximum:9007199254740991,type:"integer"},name:{pattern:"^(?!\\.\\.?$)[\\w.-]{1,200}$",type:"string"},owner:{type:"object",required:["login"],properties:{
login:{pattern:"^(?!\\.\\.?$)[\\w.-]{1,200}$",type:"string"}}}}},sender:{type:"object",required:["login"],properties:{login:{pattern:"^\\w[\\w.-]{0,99}(?:\\[bot\\])?$",type:"string"}}},issue:{type:"ob\
ject",required:["number"],properties:{number:{minimum:1,maximum:9007199254740991,type:"integer"}}},comment:{type:"object",required:["id","created_at"],properties:{id:{minimum:1,maximum:9007199254740991,
type:"integer"},created_at:{maxLength:100,type:"string"}}}}},P=new RegExp("^\\w[\\w.-]{0,99}(?:\\[bot\\])?$","u");function ee(d,{instancePath:s="",parentData:K,parentDataProperty:Y,rootData:Z=d}={}){let e=null,
o=0;if(d&&typeof d=="object"&&!Array.isArray(d)){if(d.installation===void 0&&(e=n(e,s,"required",T,d,{missingProperty:"installation"}),o++),d.repository===void 0&&(e=n(e,s,"required",T,d,{missingProperty:"\
repository"}),o++),d.sender===void 0&&(e=n(e,s,"required",T,d,{missingProperty:"sender"}),o++),d.issue===void 0&&(e=n(e,s,"required",T,d,{missingProperty:"issue"}),o++),d.comment===void 0&&(e=n(e,s,"r\
equired",T,d,{missingProperty:"comment"}),o++),d.installation!==void 0){let t=d.installation;if(t&&typeof t=="object"&&!Array.isArray(t)){if(t.id===void 0&&(e=n(e,s+"/installation","required",T.properties.
installation,t,{missingProperty:"id"}),o++),t.id!==void 0){let r=t.id;typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r)||(e=n(e,s+"/installation/id","type",T.properties.installation.properties.id,r),
o++),typeof r=="number"&&isFinite(r)&&((r>9007199254740991||isNaN(r))&&(e=n(e,s+"/installation/id","maximum",T.properties.installation.properties.id,r,{comparison:"<=",limit:9007199254740991}),o++),(r<
1||isNaN(r))&&(e=n(e,s+"/installation/id","minimum",T.properties.installation.properties.id,r,{comparison:">=",limit:1}),o++))}}else e=n(e,s+"/installation","type",T.properties.installation,t),o++}if(d.
repository!==void 0){let t=d.repository;if(t&&typeof t=="object"&&!Array.isArray(t)){if(t.id===void 0&&(e=n(e,s+"/repository","required",T.properties.repository,t,{missingProperty:"id"}),o++),t.name===
void 0&&(e=n(e,s+"/repository","required",T.properties.repository,t,{missingProperty:"name"}),o++),t.owner===void 0&&(e=n(e,s+"/repository","required",T.properties.repository,t,{missingProperty:"owner"}),
o++),t.id!==void 0){let r=t.id;typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r)||(e=n(e,s+"/repository/id","type",T.properties.repository.properties.id,r),o++),typeof r=="number"&&isFinite(r)&&((r>9007199254740991||
isNaN(r))&&(e=n(e,s+"/repository/id","maximum",T.properties.repository.properties.id,r,{comparison:"<=",limit:9007199254740991}),o++),(r<1||isNaN(r))&&(e=n(e,s+"/repository/id","minimum",T.properties.
repository.properties.id,r,{comparison:">=",limit:1}),o++))}if(t.name!==void 0){let r=t.name;typeof r=="string"?L.test(r)||(e=n(e,s+"/repository/name","pattern",T.properties.repository.properties.name,
r),o++):(e=n(e,s+"/repository/name","type",T.properties.repository.properties.name,r),o++)}if(t.owner!==void 0){let r=t.owner;if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.login===void 0&&(e=n(e,s+
"/repository/owner","required",T.properties.repository.properties.owner,r,{missingProperty:"login"}),o++),r.login!==void 0){let c=r.login;typeof c=="string"?L.test(c)||(e=n(e,s+"/repository/owner/logi\
n","pattern",T.properties.repository.properties.owner.properties.login,c),o++):(e=n(e,s+"/repository/owner/login","type",T.properties.repository.properties.owner.properties.login,c),o++)}}else e=n(e,s+
"/repository/owner","type",T.properties.repository.properties.owner,r),o++}}else e=n(e,s+"/repository","type",T.properties.repository,t),o++}if(d.sender!==void 0){let t=d.sender;if(t&&typeof t=="objec\
t"&&!Array.isArray(t)){if(t.login===void 0&&(e=n(e,s+"/sender","required",T.properties.sender,t,{missingProperty:"login"}),o++),t.login!==void 0){let r=t.login;typeof r=="string"?P.test(r)||(e=n(e,s+"\
/sender/login","pattern",T.properties.sender.properties.login,r),o++):(e=n(e,s+"/sender/login","type",T.properties.sender.properties.login,r),o++)}}else e=n(e,s+"/sender","type",T.properties.sender,t),
o++}if(d.issue!==void 0){let t=d.issue;if(t&&typeof t=="object"&&!Array.isArray(t)){if(t.number===void 0&&(e=n(e,s+"/issue","required",T.properties.issue,t,{missingProperty:"number"}),o++),t.number!==
void 0){let r=t.number;typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r)||(e=n(e,s+"/issue/number","type",T.properties.issue.properties.number,r),o++),typeof r=="number"&&isFinite(r)&&((r>9007199254740991||
isNaN(r))&&(e=n(e,s+"/issue/number","maximum",T.properties.issue.properties.number,r,{comparison:"<=",limit:9007199254740991}),o++),(r<1||isNaN(r))&&(e=n(e,s+"/issue/number","minimum",T.properties.issue.
properties.number,r,{comparison:">=",limit:1}),o++))}}else e=n(e,s+"/issue","type",T.properties.issue,t),o++}if(d.comment!==void 0){let t=d.comment;if(t&&typeof t=="object"&&!Array.isArray(t)){if(t.id===
void 0&&(e=n(e,s+"/comment","required",T.properties.comment,t,{missingProperty:"id"}),o++),t.created_at===void 0&&(e=n(e,s+"/comment","required",T.properties.comment,t,{missingProperty:"created_at"}),
o++),t.id!==void 0){let r=t.id;typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r)||(e=n(e,s+"/comment/id","type",T.properties.comment.properties.id,r),o++),typeof r=="number"&&isFinite(r)&&((r>9007199254740991||
isNaN(r))&&(e=n(e,s+"/comment/id","maximum",T.properties.comment.properties.id,r,{comparison:"<=",limit:9007199254740991}),o++),(r<1||isNaN(r))&&(e=n(e,s+"/comment/id","minimum",T.properties.comment.properties.
id,r,{comparison:">=",limit:1}),o++))}if(t.created_at!==void 0){let r=t.created_at;typeof r=="string"?E(r)>100&&(e=n(e,s+"/comment/created_at","maxLength",T.properties.comment.properties.created_at,r,
{limit:100}),o++):(e=n(e,s+"/comment/created_at","type",T.properties.comment.properties.created_at,r),o++)}}else e=n(e,s+"/comment","type",T.properties.comment,t),o++}}else e=n(e,s,"type",T,d),o++;return ee.
errors=e,o===0}D.ZO=J;const w={type:"object",required:["installation","repository","sender","requested_action","check_run"],properties:{installation:{type:"object",required:["id"],properties:{id:{minimum:1,
maximum:9007199254740991,type:"integer"}}},repository:{type:"object",required:["id","name","owner"],properties:{id:{minimum:1,maximum:9007199254740991,type:"integer"},name:{pattern:"^(?!\\.\\.?$)[\\w.-]{\
1,200}$",type:"string"},owner:{type:"object",required:["login"],properties:{login:{pattern:"^(?!\\.\\.?$)[\\w.-]{1,200}$",type:"string"}}}}},sender:{type:"object",required:["login"],properties:{login:{
pattern:"^\\w[\\w.-]{0,99}(?:\\[bot\\])?$",type:"string"}}},requested_action:{type:"object",required:["identifier"],properties:{identifier:{type:"string"}}},check_run:{type:"object",required:["head_sh\
a","id"],properties:{head_sha:{pattern:"^[0-9a-f]{40}(?:[0-9a-f]{24})?$",type:"string"},external_id:{type:["string","null"]},app:{type:["object","null"],required:["id"],properties:{id:{minimum:1,maximum:9007199254740991,
type:"integer"}}},pull_requests:{type:["array","null"],items:{type:"object",required:["number"],properties:{number:{minimum:1,maximum:9007199254740991,type:"integer"},base:{type:["object","null"],properties:{
ref:{minLength:1,maxLength:1e3,type:["string","null"]},repo:{type:["object","null"],required:["id"],properties:{id:{minimum:1,maximum:9007199254740991,type:"integer"}}}}}}}},id:{minimum:1,maximum:9007199254740991,
type:"integer"}}}}};function J(d,{instancePath:s="",parentData:K,parentDataProperty:Y,rootData:Z=d}={}){let e=null,o=0;if(d&&typeof d=="object"&&!Array.isArray(d)){if(d.installation===void 0&&(e=n(e,s,
"required",w,d,{missingProperty:"installation"}),o++),d.repository===void 0&&(e=n(e,s,"required",w,d,{missingProperty:"repository"}),o++),d.sender===void 0&&(e=n(e,s,"required",w,d,{missingProperty:"s\
ender"}),o++),d.requested_action===void 0&&(e=n(e,s,"required",w,d,{missingProperty:"requested_action"}),o++),d.check_run===void 0&&(e=n(e,s,"required",w,d,{missingProperty:"check_run"}),o++),d.installation!==
void 0){let t=d.installation;if(t&&typeof t=="object"&&!Array.isArray(t)){if(t.id===void 0&&(e=n(e,s+"/installation","required",w.properties.installation,t,{missingProperty:"id"}),o++),t.id!==void 0){
let r=t.id;typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r)||(e=n(e,s+"/installation/id","type",w.properties.installation.properties.id,r),o++),typeof r=="number"&&isFinite(r)&&((r>9007199254740991||
isNaN(r))&&(e=n(e,s+"/installation/id","maximum",w.properties.installation.properties.id,r,{comparison:"<=",limit:9007199254740991}),o++),(r<1||isNaN(r))&&(e=n(e,s+"/installation/id","minimum",w.properties.
installation.properties.id,r,{comparison:">=",limit:1}),o++))}}else e=n(e,s+"/installation","type",w.properties.installation,t),o++}if(d.repository!==void 0){let t=d.repository;if(t&&typeof t=="object"&&
!Array.isArray(t)){if(t.id===void 0&&(e=n(e,s+"/repository","required",w.properties.repository,t,{missingProperty:"id"}),o++),t.name===void 0&&(e=n(e,s+"/repository","required",w.properties.repository,
t,{missingProperty:"name"}),o++),t.owner===void 0&&(e=n(e,s+"/repository","required",w.properties.repository,t,{missingProperty:"owner"}),o++),t.id!==void 0){let r=t.id;typeof r=="number"&&!(r%1)&&!isNaN(
r)&&isFinite(r)||(e=n(e,s+"/repository/id","type",w.properties.repository.properties.id,r),o++),typeof r=="number"&&isFinite(r)&&((r>9007199254740991||isNaN(r))&&(e=n(e,s+"/repository/id","maximum",w.
properties.repository.properties.id,r,{comparison:"<=",limit:9007199254740991}),o++),(r<1||isNaN(r))&&(e=n(e,s+"/repository/id","minimum",w.properties.repository.properties.id,r,{comparison:">=",limit:1}),
o++))}if(t.name!==void 0){let r=t.name;typeof r=="string"?L.test(r)||(e=n(e,s+"/repository/name","pattern",w.properties.repository.properties.name,r),o++):(e=n(e,s+"/repository/name","type",w.properties.
repository.properties.name,r),o++)}if(t.owner!==void 0){let r=t.owner;if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.login===void 0&&(e=n(e,s+"/repository/owner","required",w.properties.repository.
properties.owner,r,{missingProperty:"login"}),o++),r.login!==void 0){let c=r.login;typeof c=="string"?L.test(c)||(e=n(e,s+"/repository/owner/login","pattern",w.properties.repository.properties.owner.properties.
login,c),o++):(e=n(e,s+"/repository/owner/login","type",w.properties.repository.properties.owner.properties.login,c),o++)}}else e=n(e,s+"/repository/owner","type",w.properties.repository.properties.owner,
r),o++}}else e=n(e,s+"/repository","type",w.properties.repository,t),o++}if(d.sender!==void 0){let t=d.sender;if(t&&typeof t=="object"&&!Array.isArray(t)){if(t.login===void 0&&(e=n(e,s+"/sender","requ\
ired",w.properties.sender,t,{missingProperty:"login"}),o++),t.login!==void 0){let r=t.login;typeof r=="string"?P.test(r)||(e=n(e,s+"/sender/login","pattern",w.properties.sender.properties.login,r),o++):
(e=n(e,s+"/sender/login","type",w.properties.sender.properties.login,r),o++)}}else e=n(e,s+"/sender","type",w.properties.sender,t),o++}if(d.requested_action!==void 0){let t=d.requested_action;if(t&&typeof t==
"object"&&!Array.isArray(t)){if(t.identifier===void 0&&(e=n(e,s+"/requested_action","required",w.properties.requested_action,t,{missingProperty:"identifier"}),o++),t.identifier!==void 0){let r=t.identifier;
typeof r!="string"&&(e=n(e,s+"/requested_action/identifier","type",w.properties.requested_action.properties.identifier,r),o++)}}else e=n(e,s+"/requested_action","type",w.properties.requested_action,t),
o++}if(d.check_run!==void 0){let t=d.check_run;if(t&&typeof t=="object"&&!Array.isArray(t)){if(t.head_sha===void 0&&(e=n(e,s+"/check_run","required",w.properties.check_run,t,{missingProperty:"head_sha"}),
o++),t.id===void 0&&(e=n(e,s+"/check_run","required",w.properties.check_run,t,{missingProperty:"id"}),o++),t.head_sha!==void 0){let r=t.head_sha;typeof r=="string"?M.test(r)||(e=n(e,s+"/check_run/head\
_sha","pattern",w.properties.check_run.properties.head_sha,r),o++):(e=n(e,s+"/check_run/head_sha","type",w.properties.check_run.properties.head_sha,r),o++)}if(t.external_id!==void 0){let r=t.external_id;
typeof r!="string"&&r!==null&&(e=n(e,s+"/check_run/external_id","type",w.properties.check_run.properties.external_id,r),o++)}if(t.app!==void 0){let r=t.app;if(!(r&&typeof r=="object"&&!Array.isArray(r))&&
r!==null&&(e=n(e,s+"/check_run/app","type",w.properties.check_run.properties.app,r),o++),r&&typeof r=="object"&&!Array.isArray(r)&&(r.id===void 0&&(e=n(e,s+"/check_run/app","required",w.properties.check_run.
properties.app,r,{missingProperty:"id"}),o++),r.id!==void 0)){let c=r.id;typeof c=="number"&&!(c%1)&&!isNaN(c)&&isFinite(c)||(e=n(e,s+"/check_run/app/id","type",w.properties.check_run.properties.app.properties.
id,c),o++),typeof c=="number"&&isFinite(c)&&((c>9007199254740991||isNaN(c))&&(e=n(e,s+"/check_run/app/id","maximum",w.properties.check_run.properties.app.properties.id,c,{comparison:"<=",limit:9007199254740991}),
o++),(c<1||isNaN(c))&&(e=n(e,s+"/check_run/app/id","minimum",w.properties.check_run.properties.app.properties.id,c,{comparison:">=",limit:1}),o++))}}if(t.pull_requests!==void 0){let r=t.pull_requests;
if(!Array.isArray(r)&&r!==null&&(e=n(e,s+"/check_run/pull_requests","type",w.properties.check_run.properties.pull_requests,r),o++),Array.isArray(r)){const c=r.length;for(let q=0;q<c;q++){let j=r[q];if(j&&
typeof j=="object"&&!Array.isArray(j)){if(j.number===void 0&&(e=n(e,s+"/check_run/pull_requests/"+q,"required",w.properties.check_run.properties.pull_requests.items,j,{missingProperty:"number"}),o++),
j.number!==void 0){let h=j.number;typeof h=="number"&&!(h%1)&&!isNaN(h)&&isFinite(h)||(e=n(e,s+"/check_run/pull_requests/"+q+"/number","type",w.properties.check_run.properties.pull_requests.items.properties.
number,h),o++),typeof h=="number"&&isFinite(h)&&((h>9007199254740991||isNaN(h))&&(e=n(e,s+"/check_run/pull_requests/"+q+"/number","maximum",w.properties.check_run.properties.pull_requests.items.properties.
number,h,{comparison:"<=",limit:9007199254740991}),o++),(h<1||isNaN(h))&&(e=n(e,s+"/check_run/pull_requests/"+q+"/number","minimum",w.properties.check_run.properties.pull_requests.items.properties.number,
h,{comparison:">=",limit:1}),o++))}if(j.base!==void 0){let h=j.base;if(!(h&&typeof h=="object"&&!Array.isArray(h))&&h!==null&&(e=n(e,s+"/check_run/pull_requests/"+q+"/base","type",w.properties.check_run.
properties.pull_requests.items.properties.base,h),o++),h&&typeof h=="object"&&!Array.isArray(h)){if(h.ref!==void 0){let y=h.ref;typeof y!="string"&&y!==null&&(e=n(e,s+"/check_run/pull_requests/"+q+"/b\
ase/ref","type",w.properties.check_run.properties.pull_requests.items.properties.base.properties.ref,y),o++),typeof y=="string"&&(E(y)>1e3&&(e=n(e,s+"/check_run/pull_requests/"+q+"/base/ref","maxLengt\
h",w.properties.check_run.properties.pull_requests.items.properties.base.properties.ref,y,{limit:1e3}),o++),E(y)<1&&(e=n(e,s+"/check_run/pull_requests/"+q+"/base/ref","minLength",w.properties.check_run.
properties.pull_requests.items.properties.base.properties.ref,y,{limit:1}),o++))}if(h.repo!==void 0){let y=h.repo;if(!(y&&typeof y=="object"&&!Array.isArray(y))&&y!==null&&(e=n(e,s+"/check_run/pull_re\
quests/"+q+"/base/repo","type",w.properties.check_run.properties.pull_requests.items.properties.base.properties.repo,y),o++),y&&typeof y=="object"&&!Array.isArray(y)&&(y.id===void 0&&(e=n(e,s+"/check_\
run/pull_requests/"+q+"/base/repo","required",w.properties.check_run.properties.pull_requests.items.properties.base.properties.repo,y,{missingProperty:"id"}),o++),y.id!==void 0)){let x=y.id;typeof x==
"number"&&!(x%1)&&!isNaN(x)&&isFinite(x)||(e=n(e,s+"/check_run/pull_requests/"+q+"/base/repo/id","type",w.properties.check_run.properties.pull_requests.items.properties.base.properties.repo.properties.
id,x),o++),typeof x=="number"&&isFinite(x)&&((x>9007199254740991||isNaN(x))&&(e=n(e,s+"/check_run/pull_requests/"+q+"/base/repo/id","maximum",w.properties.check_run.properties.pull_requests.items.properties.
base.properties.repo.properties.id,x,{comparison:"<=",limit:9007199254740991}),o++),(x<1||isNaN(x))&&(e=n(e,s+"/check_run/pull_requests/"+q+"/base/repo/id","minimum",w.properties.check_run.properties.
pull_requests.items.properties.base.properties.repo.properties.id,x,{comparison:">=",limit:1}),o++))}}}}}else e=n(e,s+"/check_run/pull_requests/"+q,"type",w.properties.check_run.properties.pull_requests.
items,j),o++}}}if(t.id!==void 0){let r=t.id;typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r)||(e=n(e,s+"/check_run/id","type",w.properties.check_run.properties.id,r),o++),typeof r=="number"&&isFinite(
r)&&((r>9007199254740991||isNaN(r))&&(e=n(e,s+"/check_run/id","maximum",w.properties.check_run.properties.id,r,{comparison:"<=",limit:9007199254740991}),o++),(r<1||isNaN(r))&&(e=n(e,s+"/check_run/id",
"minimum",w.properties.check_run.properties.id,r,{comparison:">=",limit:1}),o++))}}else e=n(e,s+"/check_run","type",w.properties.check_run,t),o++}}else e=n(e,s,"type",w,d),o++;return J.errors=e,o===0}
D.lo=le;const v={type:"object",required:["installation","repository","check_suite"],properties:{installation:{type:"object",required:["id"],properties:{id:{minimum:1,maximum:9007199254740991,type:"int\
eger"}}},repository:{type:"object",required:["id","name","owner"],properties:{id:{minimum:1,maximum:9007199254740991,type:"integer"},name:{pattern:"^(?!\\.\\.?$)[\\w.-]{1,200}$",type:"string"},owner:{
type:"object",required:["login"],properties:{login:{pattern:"^(?!\\.\\.?$)[\\w.-]{1,200}$",type:"string"}}}}},check_suite:{type:"object",required:["head_sha"],properties:{head_sha:{pattern:"^[0-9a-f]{\
40}(?:[0-9a-f]{24})?$",type:"string"},external_id:{type:["string","null"]},app:{type:["object","null"],required:["id"],properties:{id:{minimum:1,maximum:9007199254740991,type:"integer"}}},pull_requests:{
type:["array","null"],items:{type:"object",required:["number"],properties:{number:{minimum:1,maximum:9007199254740991,type:"integer"},base:{type:["object","null"],properties:{ref:{minLength:1,maxLength:1e3,
type:["string","null"]},repo:{type:["object","null"],required:["id"],properties:{id:{minimum:1,maximum:9007199254740991,type:"integer"}}}}}}}}}}}};function le(d,{instancePath:s="",parentData:K,parentDataProperty:Y,
rootData:Z=d}={}){let e=null,o=0;if(d&&typeof d=="object"&&!Array.isArray(d)){if(d.installation===void 0&&(e=n(e,s,"required",v,d,{missingProperty:"installation"}),o++),d.repository===void 0&&(e=n(e,s,
"required",v,d,{missingProperty:"repository"}),o++),d.check_suite===void 0&&(e=n(e,s,"required",v,d,{missingProperty:"check_suite"}),o++),d.installation!==void 0){let t=d.installation;if(t&&typeof t==
"object"&&!Array.isArray(t)){if(t.id===void 0&&(e=n(e,s+"/installation","required",v.properties.installation,t,{missingProperty:"id"}),o++),t.id!==void 0){let r=t.id;typeof r=="number"&&!(r%1)&&!isNaN(
r)&&isFinite(r)||(e=n(e,s+"/installation/id","type",v.properties.installation.properties.id,r),o++),typeof r=="number"&&isFinite(r)&&((r>9007199254740991||isNaN(r))&&(e=n(e,s+"/installation/id","maxim\
um",v.properties.installation.properties.id,r,{comparison:"<=",limit:9007199254740991}),o++),(r<1||isNaN(r))&&(e=n(e,s+"/installation/id","minimum",v.properties.installation.properties.id,r,{comparison:"\
>=",limit:1}),o++))}}else e=n(e,s+"/installation","type",v.properties.installation,t),o++}if(d.repository!==void 0){let t=d.repository;if(t&&typeof t=="object"&&!Array.isArray(t)){if(t.id===void 0&&(e=
n(e,s+"/repository","required",v.properties.repository,t,{missingProperty:"id"}),o++),t.name===void 0&&(e=n(e,s+"/repository","required",v.properties.repository,t,{missingProperty:"name"}),o++),t.owner===
void 0&&(e=n(e,s+"/repository","required",v.properties.repository,t,{missingProperty:"owner"}),o++),t.id!==void 0){let r=t.id;typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r)||(e=n(e,s+"/repository/\
id","type",v.properties.repository.properties.id,r),o++),typeof r=="number"&&isFinite(r)&&((r>9007199254740991||isNaN(r))&&(e=n(e,s+"/repository/id","maximum",v.properties.repository.properties.id,r,{
comparison:"<=",limit:9007199254740991}),o++),(r<1||isNaN(r))&&(e=n(e,s+"/repository/id","minimum",v.properties.repository.properties.id,r,{comparison:">=",limit:1}),o++))}if(t.name!==void 0){let r=t.
name;typeof r=="string"?L.test(r)||(e=n(e,s+"/repository/name","pattern",v.properties.repository.properties.name,r),o++):(e=n(e,s+"/repository/name","type",v.properties.repository.properties.name,r),o++)}
if(t.owner!==void 0){let r=t.owner;if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.login===void 0&&(e=n(e,s+"/repository/owner","required",v.properties.repository.properties.owner,r,{missingProperty:"\
login"}),o++),r.login!==void 0){let c=r.login;typeof c=="string"?L.test(c)||(e=n(e,s+"/repository/owner/login","pattern",v.properties.repository.properties.owner.properties.login,c),o++):(e=n(e,s+"/re\
pository/owner/login","type",v.properties.repository.properties.owner.properties.login,c),o++)}}else e=n(e,s+"/repository/owner","type",v.properties.repository.properties.owner,r),o++}}else e=n(e,s+"/\
repository","type",v.properties.repository,t),o++}if(d.check_suite!==void 0){let t=d.check_suite;if(t&&typeof t=="object"&&!Array.isArray(t)){if(t.head_sha===void 0&&(e=n(e,s+"/check_suite","required",
v.properties.check_suite,t,{missingProperty:"head_sha"}),o++),t.head_sha!==void 0){let r=t.head_sha;typeof r=="string"?M.test(r)||(e=n(e,s+"/check_suite/head_sha","pattern",v.properties.check_suite.properties.
head_sha,r),o++):(e=n(e,s+"/check_suite/head_sha","type",v.properties.check_suite.properties.head_sha,r),o++)}if(t.external_id!==void 0){let r=t.external_id;typeof r!="string"&&r!==null&&(e=n(e,s+"/ch\
eck_suite/external_id","type",v.properties.check_suite.properties.external_id,r),o++)}if(t.app!==void 0){let r=t.app;if(!(r&&typeof r=="object"&&!Array.isArray(r))&&r!==null&&(e=n(e,s+"/check_suite/ap\
p","type",v.properties.check_suite.properties.app,r),o++),r&&typeof r=="object"&&!Array.isArray(r)&&(r.id===void 0&&(e=n(e,s+"/check_suite/app","required",v.properties.check_suite.properties.app,r,{missingProperty:"\
id"}),o++),r.id!==void 0)){let c=r.id;typeof c=="number"&&!(c%1)&&!isNaN(c)&&isFinite(c)||(e=n(e,s+"/check_suite/app/id","type",v.properties.check_suite.properties.app.properties.id,c),o++),typeof c==
"number"&&isFinite(c)&&((c>9007199254740991||isNaN(c))&&(e=n(e,s+"/check_suite/app/id","maximum",v.properties.check_suite.properties.app.properties.id,c,{comparison:"<=",limit:9007199254740991}),o++),
(c<1||isNaN(c))&&(e=n(e,s+"/check_suite/app/id","minimum",v.properties.check_suite.properties.app.properties.id,c,{comparison:">=",limit:1}),o++))}}if(t.pull_requests!==void 0){let r=t.pull_requests;if(!Array.
isArray(r)&&r!==null&&(e=n(e,s+"/check_suite/pull_requests","type",v.properties.check_suite.properties.pull_requests,r),o++),Array.isArray(r)){const c=r.length;for(let q=0;q<c;q++){let j=r[q];if(j&&typeof j==
"object"&&!Array.isArray(j)){if(j.number===void 0&&(e=n(e,s+"/check_suite/pull_requests/"+q,"required",v.properties.check_suite.properties.pull_requests.items,j,{missingProperty:"number"}),o++),j.number!==
void 0){let h=j.number;typeof h=="number"&&!(h%1)&&!isNaN(h)&&isFinite(h)||(e=n(e,s+"/check_suite/pull_requests/"+q+"/number","type",v.properties.check_suite.properties.pull_requests.items.properties.
number,h),o++),typeof h=="number"&&isFinite(h)&&((h>9007199254740991||isNaN(h))&&(e=n(e,s+"/check_suite/pull_requests/"+q+"/number","maximum",v.properties.check_suite.properties.pull_requests.items.properties.
number,h,{comparison:"<=",limit:9007199254740991}),o++),(h<1||isNaN(h))&&(e=n(e,s+"/check_suite/pull_requests/"+q+"/number","minimum",v.properties.check_suite.properties.pull_requests.items.properties.
number,h,{comparison:">=",limit:1}),o++))}if(j.base!==void 0){let h=j.base;if(!(h&&typeof h=="object"&&!Array.isArray(h))&&h!==null&&(e=n(e,s+"/check_suite/pull_requests/"+q+"/base","type",v.properties.
check_suite.properties.pull_requests.items.properties.base,h),o++),h&&typeof h=="object"&&!Array.isArray(h)){if(h.ref!==void 0){let y=h.ref;typeof y!="string"&&y!==null&&(e=n(e,s+"/check_suite/pull_re\
quests/"+q+"/base/ref","type",v.properties.check_suite.properties.pull_requests.items.properties.base.properties.ref,y),o++),typeof y=="string"&&(E(y)>1e3&&(e=n(e,s+"/check_suite/pull_requests/"+q+"/b\
ase/ref","maxLength",v.properties.check_suite.properties.pull_requests.items.properties.base.properties.ref,y,{limit:1e3}),o++),E(y)<1&&(e=n(e,s+"/check_suite/pull_requests/"+q+"/base/ref","minLength",
v.properties.check_suite.properties.pull_requests.items.properties.base.properties.ref,y,{limit:1}),o++))}if(h.repo!==void 0){let y=h.repo;if(!(y&&typeof y=="object"&&!Array.isArray(y))&&y!==null&&(e=
n(e,s+"/check_suite/pull_requests/"+q+"/base/repo","type",v.properties.check_suite.properties.pull_requests.items.properties.base.properties.repo,y),o++),y&&typeof y=="object"&&!Array.isArray(y)&&(y.id===
void 0&&(e=n(e,s+"/check_suite/pull_requests/"+q+"/base/repo","required",v.properties.check_suite.properties.pull_requests.items.properties.base.properties.repo,y,{missingProperty:"id"}),o++),y.id!==void 0)){
let x=y.id;typeof x=="number"&&!(x%1)&&!isNaN(x)&&isFinite(x)||(e=n(e,s+"/check_suite/pull_requests/"+q+"/base/repo/id","type",v.properties.check_suite.properties.pull_requests.items.properties.base.properties.
repo.properties.id,x),o++),typeof x=="number"&&isFinite(x)&&((x>9007199254740991||isNaN(x))&&(e=n(e,s+"/check_suite/pull_requests/"+q+"/base/repo/id","maximum",v.properties.check_suite.properties.pull_requests.
items.properties.base.properties.repo.properties.id,x,{comparison:"<=",limit:9007199254740991}),o++),(x<1||isNaN(x))&&(e=n(e,s+"/check_suite/pull_requests/"+q+"/base/repo/id","minimum",v.properties.check_suite.
properties.pull_requests.items.properties.base.properties.repo.properties.id,x,{comparison:">=",limit:1}),o++))}}}}}else e=n(e,s+"/check_suite/pull_requests/"+q,"type",v.properties.check_suite.properties.
pull_requests.items,j),o++}}}}else e=n(e,s+"/check_suite","type",v.properties.check_suite,t),o++}}else e=n(e,s,"type",v,d),o++;return le.errors=e,o===0}function se(d,s){if(d===null)return[s];if(d.surcharge=
(d.surcharge??0)+Math.floor((s.instancePath?.length??0)/64),d.push(s)+d.surcharge>=25e4)throw d;return d}function n(d,s,K,Y,Z,e={[K]:Y[K]}){return se(d,{instancePath:s,keyword:K,params:e,parentSchema:Y,
data:Z})}function ae(d,s){return s.reduce(se,d)}})};
